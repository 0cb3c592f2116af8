package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.puzzlebox.checker.internal.process.VectorModule;

/** The JDK's compiler, on text in memory. */
final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    private Javac() {}

    /** Source text under a file name, which need not be that of its public class. */
    static final class Text extends SimpleJavaFileObject {
        private final String name;
        private final String content;

        Text(String name, String content) {
            super(Path.of(name).toUri(), Kind.SOURCE);
            this.name = name;
            this.content = content;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return content;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    /** A syntax tree, which is partial if the text is not well formed. */
    record Parsed(CompilationUnitTree unit, SourcePositions positions, boolean wellFormed) {
        int start(Tree tree) {
            return (int) positions.getStartPosition(unit, tree);
        }

        int end(Tree tree) {
            return (int) positions.getEndPosition(unit, tree);
        }
    }

    static Parsed parse(String source) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) COMPILER.getTask(
                Writer.nullWriter(),
                null,
                diagnostics,
                List.of("-proc:none"),
                null,
                List.of(new Text("Source.java", source)));
        CompilationUnitTree unit = task.parse().iterator().next();
        return new Parsed(
                unit,
                Trees.instance(task).getSourcePositions(),
                errors(diagnostics).isEmpty());
    }

    /** Compiles into a folder, and returns the errors. Classes that the texts need may come from the source path. */
    static List<Diagnostic<? extends JavaFileObject>> compile(
            List<Text> texts, List<Path> classpath, List<Path> sourcePath, Path out) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        // The file manager complains only of bytes that are not UTF-8, which do no harm in a helper's comments.
        try (StandardJavaFileManager files = COMPILER.getStandardFileManager(complaint -> {}, Locale.ROOT, UTF_8)) {
            List<Path> all = new ArrayList<>(classpath);
            Splitter.on(File.pathSeparatorChar)
                    .split(System.getProperty("java.class.path"))
                    .forEach(entry -> all.add(Path.of(entry)));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, all);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(out));
            List<String> options = new ArrayList<>(List.of("-proc:none", "-g", "-nowarn"));
            options.addAll(VectorModule.options());
            var unused = COMPILER.getTask(Writer.nullWriter(), files, diagnostics, options, null, texts)
                    .call();
        }
        return errors(diagnostics);
    }

    private static List<Diagnostic<? extends JavaFileObject>> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }
}
