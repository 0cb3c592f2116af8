package org.puzzlebox.cli.internal.plugin;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Provider;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.Scratch;
import org.puzzlebox.internal.Words;

/** The plug-ins of one run: those given with {@code --plugin}, then {@code CLASSPATH}, then the plugins folder. */
public final class Plugins implements AutoCloseable {
    private final Set<Path> classpath = new LinkedHashSet<>();
    private final Map<Path, Path> sourceFiles = new LinkedHashMap<>();
    private final Set<Path> askedFor = new HashSet<>();
    private final List<PluginPath.Source> compiled = new ArrayList<>();
    private @Nullable Scratch scratch;

    private Plugins() {}

    /**
     * Finds and compiles the plug-ins. A fault in one that was asked for is a {@link ChoiceException}.
     *
     * @param warn is told of faults in the others, which are then left out
     */
    public static Plugins find(List<Path> given, Consumer<String> warn) throws IOException {
        Plugins plugins = new Plugins();
        try {
            for (Path path : given) {
                plugins.add(path);
            }
            plugins.askedFor.addAll(plugins.classpath);
            plugins.askedFor.addAll(plugins.sourceFiles.keySet());
            plugins.addSurroundings(warn);
            if (!plugins.sourceFiles.isEmpty()) {
                plugins.compile(warn);
            }
            return plugins;
        } catch (IOException | RuntimeException e) {
            plugins.close();
            throw e;
        }
    }

    /** Returns where discovery is to look. */
    public PluginPath path() {
        return new PluginPath(List.copyOf(classpath), compiled);
    }

    /** Returns whether a provider came with {@code --plugin}. */
    public boolean wasAskedFor(Provider<?> provider) {
        return provider.origin() != Provider.Origin.CLASSPATH
                && askedFor.contains(identity(Path.of(provider.source())));
    }

    private static Path identity(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private void add(Path path) throws IOException {
        String name = Ascii.toLowerCase(String.valueOf(path.getFileName()));
        if (!Files.exists(path)) {
            throw new ChoiceException(path + ": no such file or folder");
        } else if (Files.isDirectory(path)) {
            addFolder(path);
        } else if (name.endsWith(".jar")) {
            try (JarFile jar = new JarFile(path.toFile())) {
                classpath.add(identity(Path.of(jar.getName())));
            } catch (IOException e) {
                throw new ChoiceException(path + ": not a jar: " + Words.cause(e));
            }
        } else if (name.endsWith(".java") || name.endsWith(".md")) {
            sourceFiles.putIfAbsent(identity(path), path);
        } else {
            throw new ChoiceException(path + ": a plug-in is a .java file, a jar or a folder");
        }
    }

    private void addFolder(Path folder) throws IOException {
        boolean hasServices = Files.isDirectory(folder.resolve("META-INF/services"));
        List<Path> files = filesIn(folder, hasServices ? "jar" : "jar|java");
        if (!hasServices && files.isEmpty()) {
            throw new ChoiceException(
                    folder + ": found no jar, no .java file and no META-INF/services/" + Solver.class.getName());
        }
        if (hasServices) {
            classpath.add(identity(folder));
        }
        for (Path file : files) {
            add(file);
        }
    }

    private static List<Path> filesIn(Path folder, String endings) throws IOException {
        Pattern wanted = Pattern.compile("(?i)[^.].*\\.(" + endings + ")");
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            wanted.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    private void addSurroundings(Consumer<String> warn) throws IOException {
        String variable = System.getenv("CLASSPATH");
        if (variable != null) {
            for (String entry :
                    Splitter.on(File.pathSeparatorChar).omitEmptyStrings().split(variable)) {
                Path path = Path.of(entry.endsWith("*") ? entry.substring(0, entry.length() - 1) : entry);
                if (Files.exists(path)) {
                    (entry.endsWith("*") ? filesIn(path, "jar") : List.of(path))
                            .forEach(each -> classpath.add(identity(each)));
                }
            }
        }
        String property = System.getProperty("puzzlebox.plugins");
        if (property == null || !Files.isDirectory(Path.of(property))) {
            return;
        }
        Path folder = Path.of(property);
        if (Files.isDirectory(folder.resolve("META-INF/services"))) {
            classpath.add(identity(folder));
        }
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                try {
                    if (name.endsWith(".jar")
                            || name.endsWith(".java")
                            || Files.isDirectory(entry.resolve("META-INF/services"))) {
                        add(entry);
                    }
                } catch (ChoiceException e) {
                    warn.accept(String.valueOf(e.getMessage()));
                }
            }
        }
    }

    private void compile(Consumer<String> warn) throws IOException {
        Scratch folder = Scratch.create();
        scratch = folder;
        Runtime.getRuntime().addShutdownHook(new Thread(folder::close));
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new ChoiceException(
                    "A source plug-in needs a JDK, but this Java has no compiler. Set JAVA_HOME to a JDK.");
        }
        SourcePlugin.Surroundings surroundings = new SourcePlugin.Surroundings(
                List.copyOf(classpath), Registry.of(path()).puzzles(), folder.path());
        for (Map.Entry<Path, Path> file : sourceFiles.entrySet()) {
            try {
                compiled.addAll(new SourcePlugin(file.getValue(), surroundings).compile());
            } catch (ChoiceException e) {
                if (askedFor.contains(file.getKey())) {
                    throw e;
                }
                warn.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    @Override
    public void close() {
        if (scratch != null) {
            scratch.close();
        }
    }
}
