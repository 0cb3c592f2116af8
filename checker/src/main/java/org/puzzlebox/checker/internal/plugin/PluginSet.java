package org.puzzlebox.checker.internal.plugin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.source.BuildException;
import org.puzzlebox.checker.internal.source.Language;
import org.puzzlebox.checker.internal.source.Languages;
import org.puzzlebox.internal.discovery.ProviderFailure;
import org.puzzlebox.internal.discovery.Puzzles;

/** The plug-ins of one run, compiled and ready to load, and the puzzles that they and the classpath bring. */
public final class PluginSet {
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
     * @param warn is told of each puzzle that does not load
     */
    public PluginSet(PluginOptions named, Supplier<Path> scratch, Consumer<String> warn) throws IOException {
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
        for (PluginFiles.Found file : files.all()) {
            if (!file.isSource()) {
                binaries.add(BinaryPlugin.of(file.path(), file.role(), scratch));
            }
        }
        if (binaries.size() < files.all().size()) {
            build(files.all().stream().filter(PluginFiles.Found::isSource).toList(), binaries, named, scratch.get());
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
        for (int place = 0; place < all.size(); place++) {
            Plugin plugin = all.get(place);
            if (!plugin.standalone() && plugin.role() != Plugin.Role.AMBIENT) {
                BinaryPlugin.missingService(all, place)
                        .ifPresent(message -> failures.add(new LoadFailure(plugin.source(), plugin.role(), message)));
            }
        }
    }

    /** The files that may bring a puzzle go first, since the others may be its solutions. */
    private void build(List<PluginFiles.Found> sources, List<Plugin> binaries, PluginOptions named, Path scratch) {
        Map<PluginFiles.Found, SourcePlugins.Result> results = new HashMap<>();
        List<Plugin> known = new ArrayList<>(binaries);
        for (boolean first : new boolean[] {true, false}) {
            List<PluginFiles.Found> files = sources.stream()
                    .filter(file -> Languages.of(file.path())
                                    .filter(Language::mayDeclarePuzzles)
                                    .isPresent()
                            == first)
                    .toList();
            Puzzles soFar = new PluginLoaders(known, Origin.CLASSPATH).puzzles();
            Iterator<SourcePlugins.Result> built = new SourcePlugins(binaries, soFar.all(), named.about(soFar), scratch)
                    .build(files)
                    .iterator();
            files.forEach(file -> results.put(file, built.next()));
            results.values().forEach(result -> known.addAll(result.plugins()));
        }
        for (PluginFiles.Found file : sources) {
            SourcePlugins.Result result = requireNonNull(results.get(file));
            all.addAll(result.plugins());
            result.failure().ifPresent(failures::add);
        }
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
