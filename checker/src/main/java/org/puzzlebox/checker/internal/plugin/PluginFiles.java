package org.puzzlebox.checker.internal.plugin;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.io.MoreFiles;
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
import java.util.function.Function;
import java.util.jar.JarFile;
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
     * @param name what its solutions are called
     */
    record Found(Path path, String name, boolean isSource, Plugin.Role role) {}

    private final Map<List<Object>, Found> found = new LinkedHashMap<>();
    private final List<LoadFailure> failures;

    /** Takes a list to add the failures to. */
    PluginFiles(List<LoadFailure> failures) {
        this.failures = failures;
    }

    List<Found> all() {
        return List.copyOf(found.values());
    }

    void addAll(List<Path> paths, Plugin.Role role) {
        for (Path path : paths) {
            add(path, stem(path), role);
        }
    }

    private static String stem(Path path) {
        return MoreFiles.getNameWithoutExtension(path);
    }

    private void add(Path path, String name, Plugin.Role role) {
        try {
            if (!Files.exists(path)) {
                throw new IOException("no such file or folder");
            } else if (Files.isDirectory(path)) {
                addFolder(path, role);
            } else if (endsIn(path, ".jar")) {
                checkJar(path);
                keep(path, role);
            } else if (Languages.of(path).isPresent() || SourceBuilder.isNotes(path)) {
                // A comma would split the name in --solver A,B.
                keep(new Found(path, name.replace(',', '_'), true, role));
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
        keep(new Found(classes.toAbsolutePath().normalize(), "", false, role));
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
        // Where names are alike, the path tells them apart; and where only the endings differ, those do.
        Function<Path, String> path = file -> Joiner.on('/').join(folder.relativize(file));
        Function<Path, String> shortPath = file -> path.apply(file.resolveSibling(stem(file)));
        Multiset<String> stems = HashMultiset.create(Lists.transform(files, PluginFiles::stem));
        Multiset<String> paths = HashMultiset.create(Lists.transform(files, shortPath::apply));
        for (Path file : files) {
            String name = stems.count(stem(file)) == 1
                    ? stem(file)
                    : (paths.count(shortPath.apply(file)) == 1 ? shortPath : path).apply(file);
            add(file, name, role == Plugin.Role.NAMED ? Plugin.Role.IN_FOLDER : role);
        }
    }

    /** Looks at any depth, but follows no link to a folder. */
    private List<Path> solutionsIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : matching(folder, "")) {
            if (Files.isDirectory(entry)) {
                boolean skipped = Files.isSymbolicLink(entry)
                        || GENERATED.contains(entry.getFileName().toString());
                files.addAll(skipped ? List.of() : solutionsIn(entry));
            } else if (endsIn(entry, ".jar") || Languages.of(entry).isPresent() || SourceBuilder.isNotes(entry)) {
                files.add(entry);
            } else if (endsIn(entry, OTHER_LANGUAGES)) {
                failures.add(new LoadFailure(
                        entry.toString(),
                        Plugin.Role.AMBIENT,
                        entry + " is left out: in its language, a solver needs --exec."));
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
                add(entry, stem(entry), Plugin.Role.AMBIENT);
            }
        }
    }
}
