package org.puzzlebox.checker.internal.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.source.BuildException;
import org.puzzlebox.checker.internal.source.BuildMode;
import org.puzzlebox.checker.internal.source.Language;
import org.puzzlebox.checker.internal.source.Languages;
import org.puzzlebox.checker.internal.source.SourceBuilder;
import org.puzzlebox.checker.internal.source.SourceCode;
import org.puzzlebox.internal.discovery.ProviderFailure;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** The plug-ins of one run, compiled and ready to load, and the puzzles that they and the classpath bring. */
public final class PluginSet {
    /** So many skipped files are named. */
    private static final int MOST_NAMED = 3;

    private final List<Plugin> all = new ArrayList<>();
    private final List<LoadFailure> failures = new ArrayList<>();
    private final PluginLoaders loaders;
    private final Settings settings;
    private final Puzzles puzzles;

    /**
     * Finds and compiles the plug-ins. One that is of no use becomes a failure, and the rest go on.
     *
     *
     * @param scratch gives a folder for generated files, if any are needed
     * @param warn is told of each puzzle that does not load, and of the files that are skipped
     */
    public PluginSet(PluginOptions named, BuildMode mode, Supplier<Path> scratch, Consumer<String> warn)
            throws IOException {
        PluginFiles files = new PluginFiles(failures);
        files.addAll(named.paths(), Plugin.Role.NAMED);
        String classpath = System.getenv("CLASSPATH");
        if (classpath != null) {
            files.addClasspath(classpath);
        }
        String folder = System.getProperty("puzzlebox.plugins");
        if (folder != null) {
            files.addPluginsFolder(Path.of(folder));
        }
        files.addAll(named.earlier(), Plugin.Role.EARLIER);

        List<Plugin> binaries = new ArrayList<>();
        Map<PluginFiles.Found, SourcePlugins.Result> sources = Map.of();
        if (!files.all().isEmpty()) {
            Map<PluginFiles.Found, String> names = files.names();
            for (PluginFiles.Found file : files.all()) {
                if (!file.isSource()) {
                    binaries.add(BinaryPlugin.of(file.path(), requireNonNull(names.get(file)), file.role(), scratch));
                }
            }
            if (binaries.size() < names.size()) {
                sources = build(
                        Maps.filterKeys(names, PluginFiles.Found::isSource), binaries, named, mode, scratch.get());
            }
        }
        for (SourcePlugins.Result result : sources.values()) {
            all.addAll(result.plugins());
            result.failure().ifPresent(failures::add);
        }
        all.addAll(binaries);
        if (!named.commands().isEmpty()) {
            addCommands(named);
        }

        loaders = new PluginLoaders(all, Origin.CLASSPATH);
        for (ProviderFailure failure : loaders.puzzleProblems()) {
            warn.accept(failure.toString());
        }
        settings = new Settings(named.settings());
        puzzles = named.settings().isEmpty()
                ? loaders.puzzles()
                : settings.applyTo(named.about(loaders.puzzles()), loaders.puzzles());
        if (!sources.isEmpty()) {
            reportSkipped(sources, named, warn);
        }
        for (int place = 0; place < all.size(); place++) {
            Plugin plugin = all.get(place);
            if (!plugin.standalone() && plugin.role() != Plugin.Role.AMBIENT) {
                BinaryPlugin.missingService(all, place)
                        .ifPresent(message -> failures.add(new LoadFailure(plugin.source(), plugin.role(), message)));
            }
        }
    }

    /** Builds on all cores. The files that may bring a puzzle go first, since the others may be its solutions. */
    private static Map<PluginFiles.Found, SourcePlugins.Result> build(
            Map<PluginFiles.Found, String> names,
            List<Plugin> binaries,
            PluginOptions named,
            BuildMode mode,
            Path scratch) {
        Map<PluginFiles.Found, SourcePlugins.Result> results = new ConcurrentHashMap<>();
        for (boolean first : new boolean[] {true, false}) {
            List<Plugin> known = new ArrayList<>(binaries);
            names.keySet()
                    .forEach(file -> known.addAll(results.getOrDefault(file, SourcePlugins.Result.SKIPPED)
                            .plugins()));
            Puzzles soFar = new PluginLoaders(known, Origin.CLASSPATH).puzzles();
            SourcePlugins builder = new SourcePlugins(binaries, soFar.all(), named.about(soFar), mode, scratch);
            List.copyOf(names.keySet()).parallelStream()
                    .filter(file -> Languages.of(file.path())
                                    .filter(Language::mayDeclarePuzzles)
                                    .isPresent()
                            == first)
                    .forEach(file -> results.put(file, builder.build(file, requireNonNull(names.get(file)))));
        }
        return Maps.toMap(names.keySet(), file -> requireNonNull(results.get(file)));
    }

    /** Says in one line how many files of a folder solve other problems. A folder that has nothing else is a failure. */
    private void reportSkipped(
            Map<PluginFiles.Found, SourcePlugins.Result> results, PluginOptions named, Consumer<String> warn) {
        List<Puzzle<?, ?>> about = named.about(puzzles);
        String what = about.size() == 1 ? about.get(0).id().name() : "these puzzles";
        Iterable<PluginFiles.Found> inFolders = Iterables.filter(results.keySet(), PluginFiles.Found::isInFolder);
        Multimaps.index(inFolders, PluginFiles.Found::given).asMap().forEach((folder, files) -> {
            List<Path> skipped = files.stream()
                    .filter(file -> requireNonNull(results.get(file)).isSkipped())
                    .map(PluginFiles.Found::path)
                    .toList();
            List<String> code = skipped.stream()
                    .filter(file -> !SourceBuilder.isNotes(file))
                    .map(file -> Printable.of(folder.relativize(file).toString()))
                    .toList();
            if (skipped.size() == files.size() && !hasJarIn(folder)) {
                failures.add(new LoadFailure(
                        folder.toString(),
                        Plugin.Role.NAMED,
                        folder + " has no solution for " + what + " among its " + Plural.of(files.size(), "file")
                                + "."));
            } else if (!code.isEmpty()) {
                warn.accept("Skipped " + Plural.of(code.size(), "file") + " in " + folder + " with no solution for "
                        + what + (code.size() > MOST_NAMED ? "" : ": " + String.join(", ", code)) + ".");
            }
        });
    }

    private boolean hasJarIn(Path folder) {
        return all.stream()
                .anyMatch(plugin -> !plugin.standalone()
                        && Path.of(plugin.source())
                                .startsWith(folder.toAbsolutePath().normalize()));
    }

    private void addCommands(PluginOptions named) {
        List<Puzzle<?, ?>> solved = named.about(new PluginLoaders(all, Origin.CLASSPATH).puzzles());
        for (PluginOptions.Command command : named.commands()) {
            try {
                all.add(ExternalSolvers.of(command, solved));
            } catch (BuildException | UsageException e) {
                failures.add(new LoadFailure(
                        command.line(),
                        command.name(),
                        LineSolver.TOOLCHAIN.language(),
                        Plugin.Role.NAMED,
                        command.name() + ": " + e.getMessage()));
            }
        }
    }

    /** Throws {@link UsageException} if one of a command's operands is a solution, which would be read as boards. */
    public void refuseSolutionsAmong(List<String> operands) throws IOException {
        for (String operand : operands) {
            File file = new File(operand);
            if (file.isFile()
                    && (operand.endsWith(".jar")
                            || (Languages.of(file.toPath()).isPresent() && isSolution(file.toPath())))) {
                throw new UsageException(Printable.of(operand) + " holds a solver, and not boards. Give it as --plugin "
                        + Shell.line(List.of(operand)));
            }
        }
    }

    private boolean isSolution(Path file) throws IOException {
        String text = MoreFiles.asByteSource(file)
                .slice(0, 1 << 20)
                .asCharSource(UTF_8)
                .read();
        return text.contains("org.puzzlebox") || SourceCode.namesAMethod(text, SourcePlugins.problemsOf(puzzles.all()));
    }

    /** Returns the plug-ins in classpath order. */
    List<Plugin> all() {
        return List.copyOf(all);
    }

    /** Returns what could not be found, compiled or used. */
    List<LoadFailure> failures() {
        return List.copyOf(failures);
    }

    /** Returns the class loaders of this JVM, which puzzles come from. */
    PluginLoaders loaders() {
        return loaders;
    }

    /** Returns what {@code --set} says. */
    Settings settings() {
        return settings;
    }

    /** Returns the puzzles, with their settings. */
    public Puzzles puzzles() {
        return puzzles;
    }

    /** Returns whether any plug-in, of use or not, has one of these roles. */
    boolean has(Plugin.Role... roles) {
        return Stream.concat(all.stream().map(Plugin::role), failures.stream().map(LoadFailure::role))
                .anyMatch(List.of(roles)::contains);
    }

    /** Warns of the failures, but throws {@link UsageException} if a plug-in that was named by itself has one. */
    public void requireUsable(Consumer<String> warn) {
        if (failures.isEmpty()) {
            return;
        }
        Predicate<LoadFailure> named = failure -> failure.askedFor() && failure.role() != Plugin.Role.IN_FOLDER;
        failures.stream().filter(named.negate()).map(LoadFailure::message).forEach(warn);
        String fatal = failures.stream().filter(named).map(LoadFailure::message).collect(joining("\n"));
        if (!fatal.isEmpty()) {
            throw new UsageException(fatal);
        }
    }
}
