package org.puzzlebox.checker.internal.load;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Puzzles;

/** The plug-ins of one run, compiled and ready to load, and the puzzles that they and the classpath bring. */
public final class Plugins {
    private final List<Plugin> all = new ArrayList<>();
    private final List<LoadFault> faults = new ArrayList<>();
    private final Loaders loaders;

    /**
     * Finds and compiles the plug-ins. One that is of no use becomes a fault, and the rest go on.
     *
     * @param earlier earlier builds of the named ones, which are kept apart from the rest
     * @param scratch gives a folder for generated files, if any are needed
     */
    public Plugins(List<Path> named, List<Path> earlier, Supplier<Path> scratch) throws IOException {
        PluginFiles files = new PluginFiles(faults::add);
        named.forEach(path -> files.add(path, Plugin.Role.NAMED));
        files.addClasspath(Strings.nullToEmpty(System.getenv("CLASSPATH")));
        String folder = System.getProperty("puzzlebox.plugins");
        if (folder != null) {
            files.addPluginsFolder(Path.of(folder));
        }
        earlier.forEach(path -> files.add(path, Plugin.Role.EARLIER));

        List<Plugin> binaries = new ArrayList<>();
        for (PluginFiles.Found file : files.all()) {
            if (!file.isSource()) {
                binaries.add(BinaryPlugin.of(file.path(), file.role(), scratch));
            }
        }
        for (PluginFiles.Found file : files.all()) {
            try {
                if (file.isSource()) {
                    all.addAll(new SourcePlugin(file.path(), file.role(), binaries, scratch.get()).compile());
                }
            } catch (ChoiceException e) {
                faults.add(new LoadFault(file.path().toString(), file.role(), String.valueOf(e.getMessage())));
            }
        }
        all.addAll(binaries);
        // An earlier build's solver is the one that takes another name.
        all.sort((a, b) -> Boolean.compare(a.role() == Plugin.Role.EARLIER, b.role() == Plugin.Role.EARLIER));
        loaders = new Loaders(all, Origin.CLASSPATH);
        for (int place = 0; place < all.size(); place++) {
            Plugin plugin = all.get(place);
            if (!plugin.compiled() && plugin.role() != Plugin.Role.AMBIENT) {
                BinaryPlugin.missingService(all, place)
                        .ifPresent(message -> faults.add(new LoadFault(plugin.source(), plugin.role(), message)));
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

    /** Returns the puzzles. */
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

    /** Warns of the faults, but throws {@link ChoiceException} if a plug-in that was asked for has one. */
    public void requireUsable(Consumer<String> warn) {
        faults.stream()
                .filter(fault -> !fault.askedFor())
                .map(LoadFault::message)
                .forEach(warn);
        String fatal = faults.stream()
                .filter(LoadFault::askedFor)
                .map(LoadFault::message)
                .collect(joining("\n"));
        if (!fatal.isEmpty()) {
            throw new ChoiceException(fatal);
        }
    }
}
