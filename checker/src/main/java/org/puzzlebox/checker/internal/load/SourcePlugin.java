package org.puzzlebox.checker.internal.load;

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
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.text.Printable;

/** Compiles a source file into folders of classes with service files, which discovery then treats like any jar. */
final class SourcePlugin {
    private static final int MAX_ERRORS_SHOWN = 10;
    private static final int MAX_ATTEMPTS = 4;

    private final Path file;
    private final Plugin.Role role;
    private final Path scratch;
    private final List<Path> classpath;
    private final Registration registration;

    /** Takes the jars and class folders that the file may use, and a folder for its classes. */
    SourcePlugin(PluginFiles.Found found, List<Plugin> binaries, Path scratch) {
        this.file = found.path();
        this.role = found.role();
        List<Plugin> all = new ArrayList<>(binaries);
        all.add(new Plugin(file.toString(), List.of(), true, role));
        Loaders loaders = new Loaders(all, binaries.size());
        this.scratch = scratch;
        this.classpath = loaders.classpath().stream().map(Path::of).toList();
        this.registration = new Registration(file, found.name(), loaders.puzzles(), classpath);
    }

    /** Returns a plug-in for each compilation unit in the file, or throws {@link ChoiceException}. */
    List<Plugin> compile(String text) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new ChoiceException(
                    file + ": a source plug-in needs a JDK, but this Java has no compiler. Set JAVA_HOME to a JDK.");
        }

        List<Plugin> plugins = new ArrayList<>();
        for (String unit : Snippet.units(text, registration::isMentionedIn)) {
            Path classes = Files.createTempDirectory(scratch, "classes");
            if (registration.register(compile(unit, text, classes), classes)) {
                plugins.add(new Plugin(file.toString(), List.of(classes.toString()), true, role));
            }
        }
        if (plugins.isEmpty()) {
            throw new ChoiceException(file + ": " + registration.whatIsLookedFor());
        }
        return plugins;
    }

    /** Returns the names of the unit's top-level classes. */
    private List<String> compile(String unit, String original, Path classes) throws IOException {
        Javac.Parsed parsed = Javac.parse(unit);
        Javac.Text pair = new Javac.Text(
                "Pair.java", Resources.toString(Resources.getResource(SourcePlugin.class, "Pair.java.txt"), UTF_8));
        String source = unit;
        for (int attempt = 1; ; attempt++) {
            Javac.Text text = new Javac.Text(file.toString(), source);
            var errors = Javac.compile(List.of(text, pair), classpath, sourceRoot(parsed), classes);
            if (errors.isEmpty()) {
                return Snippet.classNames(parsed);
            }
            String trimmed = Snippet.withoutScaffolding(
                    source,
                    errors.stream()
                            .filter(error -> text.equals(error.getSource()))
                            .map(Diagnostic::getPosition)
                            .toList());
            if (trimmed.equals(source) || attempt == MAX_ATTEMPTS) {
                throw new ChoiceException(errors.stream()
                        .limit(MAX_ERRORS_SHOWN)
                        .map(error -> describe(error, text, original))
                        .collect(joining("\n")));
            }
            source = trimmed;
        }
    }

    /** A file that lies in its package's folder may use the author's other classes. */
    private List<Path> sourceRoot(Javac.Parsed parsed) {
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
