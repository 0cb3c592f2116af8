package org.puzzlebox.checker.internal.plugin;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.source.Languages;
import org.puzzlebox.checker.internal.source.SourceBuilder;
import org.puzzlebox.internal.discovery.Preference;

/** Gathers the files that are plug-ins: those that were named, then {@code CLASSPATH}, then the plugins folder. */
final class PluginFiles {
    /** What tools leave in a folder of solutions. */
    private static final Set<String> GENERATED = Set.of("node_modules", "__pycache__", "target", "venv", "__MACOSX");

    private static final String[] OTHER_LANGUAGES = {
        ".c", ".cs", ".go", ".kt", ".php", ".rb", ".rs", ".scala", ".swift", ".ts"
    };

    /**
     * A jar, a class folder or a source file.
     *
     * @param given the path that the user gave: this one, or a folder that it is in
     */
    record Found(Path path, boolean isSource, Plugin.Role role, Path given) {
        boolean isInFolder() {
            return !path.equals(given);
        }
    }

    private final Map<List<Object>, Found> found = new LinkedHashMap<>();
    private final List<LoadFailure> failures;

    /** Takes a list to add the failures to. */
    PluginFiles(List<LoadFailure> failures) {
        this.failures = failures;
    }

    List<Found> all() {
        return List.copyOf(found.values());
    }

    /** Returns the name of each. Earlier builds are named among themselves, so that they are called as their successors are. */
    Map<Found, String> names() {
        Map<Found, String> names = new LinkedHashMap<>();
        all().forEach(file -> names.put(file, ""));
        for (List<Found> group : all().stream()
                .collect(Collectors.groupingBy(file -> List.of(file.isSource, file.role == Plugin.Role.EARLIER)))
                .values()) {
            Map<Path, String> byPath = PluginNames.of(Lists.transform(group, Found::path));
            group.forEach(file -> names.put(file, requireNonNull(byPath.get(file.path))));
        }
        return names;
    }

    void addAll(List<Path> paths, Plugin.Role role) {
        for (Path path : paths) {
            add(path, role, path);
        }
    }

    private void add(Path path, Plugin.Role role, Path given) {
        try {
            if (!Files.exists(path)) {
                throw new IOException("no such file or folder");
            } else if (Files.isDirectory(path)) {
                addFolder(path, role);
            } else if (endsIn(path, ".jar")) {
                checkJar(path);
                keep(path, role);
            } else if (Languages.of(path).isPresent() || SourceBuilder.isNotes(path) || !path.equals(given)) {
                keep(new Found(path, true, role, given));
            } else {
                throw new IOException(
                        "a plug-in is a .java, .py, .cpp, .js, .md or .txt file, a jar or a folder. --exec runs any other program");
            }
        } catch (IOException e) {
            failures.add(new LoadFailure(path.toString(), role, path + ": " + FileErrors.cause(e)));
        }
    }

    private static void checkJar(Path path) throws IOException {
        try {
            new JarFile(path.toFile()).close();
        } catch (IOException e) {
            throw new IOException("not a jar: " + FileErrors.cause(e), e);
        }
    }

    private void keep(Path classes, Plugin.Role role) {
        Path whole = classes.toAbsolutePath().normalize();
        keep(new Found(whole, false, role, whole));
    }

    private void keep(Found file) {
        found.putIfAbsent(List.of(file.path.toAbsolutePath().normalize(), file.role == Plugin.Role.EARLIER), file);
    }

    private void addFolder(Path folder, Plugin.Role role) throws IOException {
        boolean classes = holdsClasses(folder);
        List<Path> files = classes ? matching(folder, ".jar") : solutionsIn(folder);
        if (classes) {
            keep(folder, role);
        } else if (files.isEmpty()) {
            throw new IOException("found no jar, no source file and no META-INF/services/" + Solver.class.getName());
        }
        for (Path file : files) {
            add(file, role == Plugin.Role.NAMED ? Plugin.Role.IN_FOLDER : role, folder);
        }
    }

    /** Looks at any depth, but follows no link to a folder. */
    private static List<Path> solutionsIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : matching(folder, "")) {
            if (Files.isDirectory(entry)) {
                boolean skipped = Files.isSymbolicLink(entry)
                        || GENERATED.contains(entry.getFileName().toString());
                files.addAll(skipped ? List.of() : solutionsIn(entry));
            } else if (endsIn(entry, ".jar")
                    || Languages.of(entry).isPresent()
                    || SourceBuilder.isNotes(entry)
                    || endsIn(entry, OTHER_LANGUAGES)) {
                files.add(entry);
            }
        }
        return files;
    }

    private static boolean holdsClasses(Path folder) {
        return Files.isDirectory(folder.resolve("META-INF/services"))
                || Files.exists(folder.resolve("module-info.class"));
    }

    /** Returns a folder's visible entries whose names end in some way, in any case, in order. */
    private static List<Path> matching(Path folder, String... endings) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
            for (Path entry : all) {
                if (!entry.getFileName().toString().startsWith(".") && endsIn(entry, endings)) {
                    entries.add(entry);
                }
            }
        }
        Collections.sort(entries);
        return entries;
    }

    private static boolean endsIn(Path file, String... endings) {
        for (String ending : endings) {
            if (Ascii.toLowerCase(file.toString()).endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a classpath's entries. Like {@code java}, it passes over those that are not there. */
    void addClasspath(String classpath) throws IOException {
        for (String entry : Splitter.on(File.pathSeparatorChar)
                .trimResults(CharMatcher.is('"'))
                .omitEmptyStrings()
                .split(classpath)) {
            String plain = entry.replaceFirst("(?i)\\*(\\.jar)?$", "");
            Path path = Path.of(plain);
            if (plain.equals(entry) ? Files.exists(path) : Files.isDirectory(path)) {
                (plain.equals(entry) ? List.of(path) : matching(path, ".jar"))
                        .forEach(each -> keep(each, Plugin.Role.AMBIENT));
            }
        }
    }

    /** Adds what lies in the plugins folder, which may also hold other things. */
    void addPluginsFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        if (holdsClasses(folder) || Files.exists(folder.resolve(Preference.FILE))) {
            keep(folder, Plugin.Role.AMBIENT);
        }
        for (Path entry : matching(folder, "")) {
            if (!endsIn(entry, ".md")
                    && (endsIn(entry, ".jar") || Languages.of(entry).isPresent() || holdsClasses(entry))) {
                add(entry, Plugin.Role.AMBIENT, entry);
            }
        }
    }
}
