package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.puzzlebox.internal.text.Printable;

/** Java, by the compiler of the JDK that runs this. A file may hold LeetCode solutions, solvers and puzzles. */
final class Java implements Language {
    private static final int MAX_ERRORS_SHOWN = 10;
    private static final int MAX_ATTEMPTS = 4;

    @Override
    public String name() {
        return "Java";
    }

    @Override
    public List<String> endings() {
        return List.of(".java");
    }

    @Override
    public String definition(String method) {
        return "\\bimplements\\s+(?:Solver|Puzzle)\\b|[\\w\\]>]\\s+" + method
                + "\\s*\\(\\s*(?:final\\s+)?(?:String|char|int|long|boolean)(?:\\s*\\[])*\\s+\\w";
    }

    @Override
    public boolean mayDeclarePuzzles() {
        return true;
    }

    @Override
    public List<Build> build(SourceCode code) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BuildException(
                    "a source plug-in needs a JDK, but this Java has no compiler. Set JAVA_HOME to a JDK.");
        }
        List<Build> builds = new ArrayList<>();
        for (String unit : JavaSnippet.units(code.text())) {
            Path classes = Files.createTempDirectory(code.scratch(), "classes");
            JavaClassScan.of(code, compile(code, unit, classes), classes).ifPresent(builds::add);
        }
        return builds;
    }

    /** Returns the names of the unit's top-level classes. */
    private static List<String> compile(SourceCode code, String unit, Path classes) throws IOException {
        Javac.Parsed parsed = Javac.parse(unit);
        Javac.Text pair = new Javac.Text(
                "Pair.java", Resources.toString(Resources.getResource(Java.class, "Pair.java.txt"), UTF_8));
        String source = unit;
        for (int attempt = 1; ; attempt++) {
            Javac.Text text = new Javac.Text(code.file().toString(), source);
            var errors = Javac.compile(List.of(text, pair), code.classpath(), sourceRoot(code.file(), parsed), classes);
            if (errors.isEmpty()) {
                return JavaSnippet.classNames(parsed);
            }
            String trimmed = JavaSnippet.withoutScaffolding(
                    source,
                    errors.stream()
                            .filter(error -> text.equals(error.getSource()))
                            .map(Diagnostic::getPosition)
                            .toList());
            if (trimmed.equals(source) || attempt == MAX_ATTEMPTS) {
                throw new BuildException(errors.stream()
                        .map(error -> describe(error, text, code.text()))
                        .distinct()
                        .limit(MAX_ERRORS_SHOWN)
                        .collect(joining("\n", "", NewerJava.advice(errors))));
            }
            source = trimmed;
        }
    }

    /** A file that lies in its package's folder may use the author's other classes. */
    private static List<Path> sourceRoot(Path file, Javac.Parsed parsed) {
        String folders = Objects.toString(parsed.unit().getPackageName(), "").replace('.', '/');
        Path folder = file.toAbsolutePath().normalize().getParent();
        if (folder == null || folders.isEmpty() || !folder.endsWith(folders)) {
            return List.of();
        }
        return List.of(
                folder.resolve("../".repeat(Path.of(folders).getNameCount())).normalize());
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error, Javac.Text own, String original) {
        String name =
                error.getSource() == null ? own.getName() : error.getSource().getName();
        Stream<String> code = own.equals(error.getSource())
                ? original.lines().skip(Math.max(0, error.getLineNumber() - 1)).limit(1)
                : Stream.empty();
        return name + ":" + error.getLineNumber() + ": error: " + error.getMessage(Locale.ROOT)
                + code.map(line -> "\n    "
                                + Printable.of(Ascii.truncate(line.strip().replace('\t', ' '), 160, "...")))
                        .collect(joining());
    }
}
