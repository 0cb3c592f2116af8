package org.puzzlebox.checker.internal.load;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Preference;
import org.puzzlebox.internal.discovery.Problem;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.ProviderScan;
import org.puzzlebox.internal.discovery.Puzzles;

/**
 * The class loaders of one JVM.
 *
 * <p>The jars and class folders share one, as on a classpath, and each compiled source file has its own below that. A
 * JVM that is to run a plug-in's solver puts that plug-in first, so another with the same class names can't stand in.
 */
public final class Loaders {
    private static final ClassLoader BASE = Loaders.class.getClassLoader();

    private final List<Plugin> plugins;
    private final List<Integer> order = new ArrayList<>();
    private final ClassLoader shared;
    private final ClassLoader builtIn = ServiceFiles.onClasspath(BASE);
    private final Map<Integer, ClassLoader> sources = new HashMap<>();
    private final List<Problem> puzzleProblems = new ArrayList<>();
    private @Nullable Puzzles puzzles;

    /** Takes the place of the plug-in that comes first, or {@link Origin#CLASSPATH} to leave the order as it is. */
    public Loaders(List<Plugin> plugins, int first) {
        this.plugins = List.copyOf(plugins);
        for (int rank = 0; rank < 3; rank++) {
            for (int place = 0; place < plugins.size(); place++) {
                if (rank(place, first) == rank) {
                    order.add(place);
                }
            }
        }
        List<String> classpath = classpath();
        shared = classpath.isEmpty() ? BASE : new PluginLoader(classpath, BASE);
    }

    /** The libraries beside a plug-in come before those beside another. An earlier build is on no other's path. */
    private int rank(int place, int first) {
        boolean earlier = plugins.get(place).role() == Plugin.Role.EARLIER;
        if (first == Origin.CLASSPATH) {
            return earlier ? -1 : 2;
        } else if (place == first) {
            return 0;
        } else if (plugins.get(first).role() == Plugin.Role.EARLIER) {
            return earlier ? 1 : 2;
        }
        return earlier ? -1 : Objects.equals(folderOf(place), folderOf(first)) ? 1 : 2;
    }

    private @Nullable Path folderOf(int place) {
        return plugins.get(place).outsider() != null
                ? null
                : Path.of(plugins.get(place).source()).getParent();
    }

    List<String> classpath() {
        List<String> roots = new ArrayList<>();
        for (int place : order) {
            roots.addAll(
                    plugins.get(place).compiled()
                            ? List.of()
                            : plugins.get(place).roots());
        }
        return roots;
    }

    ClassLoader loader(int place) {
        if (place == Origin.CLASSPATH) {
            return BASE;
        }
        Plugin plugin = plugins.get(place);
        return plugin.compiled()
                ? sources.computeIfAbsent(place, key -> new PluginLoader(plugin.roots(), shared))
                : shared;
    }

    /** Returns the puzzles. A plug-in's puzzle hides a built-in one of its name. */
    public Puzzles puzzles() {
        if (puzzles == null) {
            List<Provider<?>> providers = new ArrayList<>();
            for (int place : order) {
                providers.addAll(providers(Puzzle.class, place, puzzleProblems::add));
            }
            providers.addAll(providers(Puzzle.class, Origin.CLASSPATH, puzzleProblems::add));
            puzzles = new Puzzles(providers, puzzleProblems::add);
        }
        return puzzles;
    }

    /** Returns the puzzles that could not be loaded. */
    public List<Problem> puzzleProblems() {
        var unused = puzzles();
        return List.copyOf(puzzleProblems);
    }

    /** Returns the choice of a puzzle's default solver, if one is made. */
    public Optional<Preference> preference(String puzzle) {
        return Preference.find(puzzle, classpath().isEmpty() ? builtIn : shared);
    }

    /** Returns the providers that one plug-in, or the classpath, declares. None of their code runs. */
    public <S> List<Provider<S>> providers(Class<S> service, int place, Consumer<Problem> problems) {
        if (place == Origin.CLASSPATH) {
            return new ProviderScan(problems).scan(service, builtIn);
        }
        Plugin plugin = plugins.get(place);
        if (plugin.outsider() != null) {
            return service == Solver.class ? List.of(outsider(service, plugin, plugin.outsider())) : List.of();
        }
        ProviderScan scan = new ProviderScan(problem -> {
            if (!PluginLoader.isOurs(problem.className())) {
                problems.accept(new Problem(problem.className(), plugin.source(), problem.cause()));
            }
        });
        try (URLClassLoader own = PluginLoader.alone(plugin.roots())) {
            return scan.scan(service, ServiceFiles.of(own, loader(place))).stream()
                    .filter(provider -> provider.type().getClassLoader() != BASE)
                    .map(provider -> new Provider<>(provider.type(), provider.factory(), plugin.source()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <S> Provider<S> outsider(Class<S> service, Plugin plugin, Plugin.Outsider outsider) {
        Provider<Object> provider =
                Outsiders.provider(plugin, outsider, puzzles().named(outsider.puzzle()), () -> {
                    Map<Provider<?>, Boolean> others = new LinkedHashMap<>();
                    for (int place : Iterables.concat(List.of(Origin.CLASSPATH), order)) {
                        if (place == Origin.CLASSPATH || plugins.get(place).outsider() == null) {
                            for (Provider<?> each : providers(Solver.class, place, problem -> {})) {
                                others.put(each, place == Origin.CLASSPATH);
                            }
                        }
                    }
                    return others;
                });
        return new Provider<>(
                provider.type(), () -> service.cast(provider.factory().get()), provider.source());
    }

    /** Returns what makes a solver. It gives the thread that calls it the plug-in's context class loader. */
    public Supplier<Solver<?, ?>> factory(Origin origin) {
        List<? extends Provider<?>> declared = providers(Solver.class, origin.plugin(), problem -> {});
        Provider<?> provider = declared.stream()
                .filter(each -> each.type().getName().equals(origin.className()))
                .findFirst()
                .orElseThrow(() -> new ChoiceException(origin.source() + " has changed during this run."));
        // A plug-in that wraps the default solver of Catalog.load() must not find itself there.
        ClassLoader context = ServiceFiles.of(BASE, loader(origin.plugin()));
        return () -> {
            if (!origin.builtIn()) {
                Thread.currentThread().setContextClassLoader(context);
            }
            return (Solver<?, ?>) provider.factory().get();
        };
    }
}
