package org.puzzlebox.checker.internal.load;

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
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Puzzles;

/** The plug-ins of one run, compiled and ready to load, and the puzzles that they and the classpath bring. */
public final class Plugins {
    private final List<Plugin> all = new ArrayList<>();
    private final List<LoadFault> faults = new ArrayList<>();
    private final Loaders loaders;
    private final Map<String, String> settings;

    /**
     * Finds and compiles the plug-ins. One that is of no use becomes a fault, and the rest go on.
     *
     * @param earlier earlier builds of the named ones, which are kept apart from the rest
     * @param scratch gives a folder for generated files, if any are needed
     */
    public Plugins(PluginOptions named, List<Path> earlier, Supplier<Path> scratch) throws IOException {
        PluginFiles files = new PluginFiles(faults);
        files.addAll(named.paths(), Plugin.Role.NAMED);
        String classpath = System.getenv("CLASSPATH");
        if (classpath != null) {
            files.addClasspath(classpath);
        }
        String folder = System.getProperty("puzzlebox.plugins");
        if (folder != null) {
            files.addPluginsFolder(Path.of(folder));
        }
        files.addAll(earlier, Plugin.Role.EARLIER);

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
        // An earlier build's solver is the one that takes another name.
        all.sort((a, b) -> Boolean.compare(a.role() == Plugin.Role.EARLIER, b.role() == Plugin.Role.EARLIER));
        loaders = new Loaders(all, Origin.CLASSPATH);
        settings = named.settings();
        if (!settings.isEmpty()) {
            loaders.puzzles().configure(named.about(loaders.puzzles()), settings);
        }
        for (int place = 0; place < all.size(); place++) {
            Plugin plugin = all.get(place);
            if (!plugin.compiled() && plugin.role() != Plugin.Role.AMBIENT) {
                BinaryPlugin.missingService(all, place)
                        .ifPresent(message -> faults.add(new LoadFault(plugin.source(), plugin.role(), message)));
            }
        }
    }

    /** Java goes first, since it may bring a puzzle whose solutions the other files are. */
    private void build(List<PluginFiles.Found> sources, List<Plugin> binaries, PluginOptions named, Path scratch) {
        Map<PluginFiles.Found, SourceFiles.Result> results = new HashMap<>();
        List<Plugin> known = new ArrayList<>(binaries);
        for (boolean java : new boolean[] {true, false}) {
            List<PluginFiles.Found> files = sources.stream()
                    .filter(file -> SourceFiles.isJava(file.path()) == java)
                    .toList();
            Puzzles puzzles = new Loaders(known, Origin.CLASSPATH).puzzles();
            Iterator<SourceFiles.Result> built = new SourceFiles(binaries, puzzles, named.about(puzzles), scratch)
                    .build(files)
                    .iterator();
            files.forEach(file -> results.put(file, built.next()));
            results.values().forEach(result -> known.addAll(result.plugins()));
        }
        for (PluginFiles.Found file : sources) {
            SourceFiles.Result result = requireNonNull(results.get(file));
            all.addAll(result.plugins());
            result.fault().ifPresent(faults::add);
        }
    }

    private void addCommands(PluginOptions named) {
        List<Puzzle<?, ?>> puzzles = named.about(new Loaders(all, Origin.CLASSPATH).puzzles());
        for (PluginOptions.Command command : named.commands()) {
            try {
                all.addAll(Outsiders.of(command, puzzles));
            } catch (ChoiceException e) {
                faults.add(new LoadFault(
                        command.line(),
                        command.name(),
                        "program",
                        Plugin.Role.NAMED,
                        command.name() + ": " + e.getMessage()));
            }
        }
    }

    /** Returns the plug-ins in classpath order. */
    public List<Plugin> all() {
        return List.copyOf(all);
    }

    /** Returns what could not be found, compiled or used. */
    public List<LoadFault> faults() {
        return List.copyOf(faults);
    }

    /** Returns the class loaders of this JVM, which puzzles come from. */
    public Loaders loaders() {
        return loaders;
    }

    /** Returns what {@code --set} says. */
    public Map<String, String> settings() {
        return settings;
    }

    /** Returns the puzzles, with their settings. */
    public Puzzles puzzles() {
        return loaders.puzzles();
    }

    /** Returns how a solver's plug-in came to be here; {@code AMBIENT} for a built-in one. */
    public Plugin.Role role(Origin origin) {
        return origin.builtIn() ? Plugin.Role.AMBIENT : all.get(origin.plugin()).role();
    }

    /** Returns whether any plug-in, of use or not, has one of these roles. */
    public boolean has(Plugin.Role... roles) {
        return Stream.concat(all.stream().map(Plugin::role), faults.stream().map(LoadFault::role))
                .anyMatch(List.of(roles)::contains);
    }

    /** Warns of the faults, but throws {@link ChoiceException} if a plug-in that was named by itself has one. */
    public void requireUsable(Consumer<String> warn) {
        Predicate<LoadFault> named = fault -> fault.askedFor() && fault.role() != Plugin.Role.IN_FOLDER;
        faults.stream().filter(named.negate()).map(LoadFault::message).forEach(warn);
        String fatal = faults.stream().filter(named).map(LoadFault::message).collect(joining("\n"));
        if (!fatal.isEmpty()) {
            throw new ChoiceException(fatal);
        }
    }
}
