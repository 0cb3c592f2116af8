package org.puzzlebox.checker.internal.load;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.console.FileFault;
import org.puzzlebox.internal.discovery.Preference;

/** Gathers the files that are plug-ins: those that were named, then {@code CLASSPATH}, then the plugins folder. */
final class PluginFiles {
    /** A jar, a class folder or a source file. */
    record Found(Path path, boolean isSource, Plugin.Role role) {}

    private final Map<List<Object>, Found> found = new LinkedHashMap<>();
    private final Consumer<LoadFault> faults;

    PluginFiles(Consumer<LoadFault> faults) {
        this.faults = faults;
    }

    List<Found> all() {
        return List.copyOf(found.values());
    }

    /** Adds a file or a folder. */
    void add(Path path, Plugin.Role role) {
        String name = Ascii.toLowerCase(String.valueOf(path.getFileName()));
        try {
            if (!Files.exists(path)) {
                throw new IOException("no such file or folder");
            } else if (Files.isDirectory(path)) {
                addFolder(path, role);
            } else if (name.endsWith(".jar")) {
                checkJar(path);
                keep(path, false, role);
            } else if (name.endsWith(".java") || name.endsWith(".md")) {
                keep(path, true, role);
            } else {
                throw new IOException("a plug-in is a .java file, a jar or a folder");
            }
        } catch (IOException e) {
            faults.accept(new LoadFault(path.toString(), role, path + ": " + FileFault.cause(e)));
        }
    }

    private static void checkJar(Path path) throws IOException {
        try {
            new JarFile(path.toFile()).close();
        } catch (IOException e) {
            throw new IOException("not a jar: " + FileFault.cause(e), e);
        }
    }

    private void keep(Path path, boolean isSource, Plugin.Role role) {
        Path identity = path.toAbsolutePath().normalize();
        found.putIfAbsent(
                List.of(identity, role == Plugin.Role.EARLIER), new Found(isSource ? path : identity, isSource, role));
    }

    private void addFolder(Path folder, Plugin.Role role) throws IOException {
        boolean classes = holdsClasses(folder);
        List<Path> files = matching(folder, classes ? "*.jar" : "*.{jar,java}");
        if (classes) {
            keep(folder, false, role);
        } else if (files.isEmpty()) {
            throw new IOException("found no jar, no .java file and no META-INF/services/" + Solver.class.getName());
        }
        files.forEach(file -> add(file, role == Plugin.Role.NAMED ? Plugin.Role.IN_FOLDER : role));
    }

    private static boolean holdsClasses(Path folder) {
        return Files.isDirectory(folder.resolve("META-INF/services"))
                || Files.exists(folder.resolve("module-info.class"));
    }

    private static List<Path> matching(Path folder, String glob) throws IOException {
        PathMatcher wanted = folder.getFileSystem().getPathMatcher("glob:" + Ascii.toLowerCase(glob));
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> {
                        String name = Ascii.toLowerCase(file.getFileName().toString());
                        return !name.startsWith(".") && wanted.matches(Path.of(name));
                    })
                    .sorted()
                    .toList();
        }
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
                (plain.equals(entry) ? List.of(path) : matching(path, "*.jar"))
                        .forEach(each -> keep(each, false, Plugin.Role.AMBIENT));
            }
        }
    }

    /** Adds what lies in the plugins folder, which may also hold other things. */
    void addPluginsFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        if (holdsClasses(folder) || Files.exists(folder.resolve(Preference.FILE))) {
            keep(folder, false, Plugin.Role.AMBIENT);
        }
        for (Path entry : matching(folder, "*")) {
            if (entry.toString().matches("(?is).*\\.(jar|java)") || holdsClasses(entry)) {
                add(entry, Plugin.Role.AMBIENT);
            }
        }
    }
}
