package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Has doclint find what lacks Javadoc in the public API. The build can't simply turn that check on, because it comes
 * with a demand for a tag on every parameter and result, even where the sentence above says it all.
 */
class JavadocTest {
    @Test
    void everyPublicTypeAndMemberSaysWhatItIsFor() throws IOException {
        List<Path> sources = new ArrayList<>();
        try (var modules = Files.newDirectoryStream(
                ManualPage.ROOT, folder -> Files.isDirectory(folder.resolve("src/main/java")))) {
            for (Path module : modules) {
                try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
                    files.filter(file -> file.toString().endsWith(".java"))
                            .filter(file -> !module.relativize(file).toString().contains("internal"))
                            .forEach(sources::add);
                }
            }
        }
        assertThat(sources).anyMatch(file -> file.endsWith("Solver.java"));
        assertThat(faults(sources)).isEmpty();
    }

    @Test
    void aMissingCommentIsAFaultButAMissingTagIsNot(@TempDir Path folder) throws IOException {
        Path source = Sources.write(folder, "Shape.java", """
                /** A shape. */
                public interface Shape {
                    /** Returns the area at a scale. */
                    int area(int scale);

                    int corners();
                }
                """);
        assertThat(faults(List.of(source))).singleElement().asString().contains("corners");
    }

    private static List<String> faults(List<Path> sources) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-Xdoclint:all/protected", "-Xmaxwarns", "100000");
        try (StandardJavaFileManager files = javac.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
            ((JavacTask) javac.getTask(null, files, found, options, null, files.getJavaFileObjectsFromPaths(sources)))
                    .analyze();
        }
        return found.getDiagnostics().stream()
                .filter(fault -> !fault.getMessage(Locale.ROOT).startsWith("no @"))
                .map(Object::toString)
                .toList();
    }
}
