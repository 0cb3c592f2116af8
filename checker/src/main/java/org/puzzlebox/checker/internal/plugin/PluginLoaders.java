package org.puzzlebox.checker.internal.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.run.Oracle;
import org.puzzlebox.checker.internal.source.Solution;
import org.puzzlebox.internal.discovery.Preference;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.ProviderFailure;
import org.puzzlebox.internal.discovery.ProviderScan;
import org.puzzlebox.internal.discovery.Puzzles;

/**
 * The class loaders of one JVM.
 *
 * <p>The jars and class folders share one, as on a classpath, and each compiled source file has its own below that. A
 * JVM that is to run a plug-in's solver puts that plug-in first, so another with the same class names can't stand in.
 */
final class PluginLoaders {
    private static final ClassLoader BASE = PluginLoaders.class.getClassLoader();

    private final List<Plugin> plugins;
    private final List<Integer> order = new ArrayList<>();
    private final ClassLoader shared;
    private final ClassLoader builtIn = ServiceFiles.onClasspath(BASE);
    private final Map<Integer, ClassLoader> sources = new HashMap<>();
    private final List<ProviderFailure> puzzleProblems = new ArrayList<>();
    private final Map<Integer, List<Provider<?>>> solvers = new HashMap<>();
    private @Nullable Puzzles puzzles;

    /** Takes the place of the plug-in that comes first, or {@link Origin#CLASSPATH} to leave the order as it is. */
    PluginLoaders(List<Plugin> plugins, int first) {
        this.plugins = List.copyOf(plugins);
        for (int rank = 0; rank < 3; rank++) {
            for (int place = 0; place < plugins.size(); place++) {
                if (rank(place, first) == rank) {
                    order.add(place);
                }
            }
        }
        List<String> classpath = classpath();
        shared = classpath.isEmpty() ? BASE : new ChildFirstClassLoader(classpath, BASE);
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
        Plugin plugin = plugins.get(place);
        // The source of a program is a command, and no path.
        return plugin.roots().isEmpty() && !plugin.solutions().isEmpty()
                ? null
                : Path.of(plugin.source()).getParent();
    }

    List<String> classpath() {
        List<String> roots = new ArrayList<>();
        for (int place : order) {
            roots.addAll(
                    plugins.get(place).standalone()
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
        return plugin.standalone()
                ? sources.computeIfAbsent(place, key -> new ChildFirstClassLoader(plugin.roots(), shared))
                : shared;
    }

    /** Returns the puzzles. A plug-in's puzzle hides a built-in one of its name. */
    Puzzles puzzles() {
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
    List<ProviderFailure> puzzleProblems() {
        var unused = puzzles();
        return List.copyOf(puzzleProblems);
    }

    /** Returns the choice of a puzzle's default solver, if one is made. */
    Optional<Preference> preference(String puzzle) {
        return Preference.find(puzzle, classpath().isEmpty() ? builtIn : shared);
    }

    /** Returns the solvers of one plug-in, or of the classpath. None of their code runs. */
    synchronized List<Provider<?>> solvers(int place, Consumer<ProviderFailure> problems) {
        List<Provider<?>> found = solvers.get(place);
        if (found == null) {
            found = new ArrayList<>(providers(Solver.class, place, problems));
            List<Solution> solutions =
                    place == Origin.CLASSPATH ? List.of() : plugins.get(place).solutions();
            for (int i = 0; i < solutions.size(); i++) {
                Solution solution = solutions.get(i);
                Supplier<?> factory = () -> load(solution, puzzles().named(solution.puzzle()), place);
                found.add(new Provider<>(
                        Plugin.idOf(i), factory, plugins.get(place).source()));
            }
            solvers.put(place, found);
        }
        return found;
    }

    private <B extends Board, A> Solver<B, ?> load(Solution solution, Puzzle<B, A> puzzle, int place) {
        Oracle<B, A> oracle =
                new SolverOracle<>(puzzle, () -> declared(List.of(Origin.CLASSPATH)), () -> declared(order));
        return solution.load(puzzle, loader(place), oracle);
    }

    private List<Provider<?>> declared(List<Integer> places) {
        return places.stream()
                .<Provider<?>>flatMap(place -> providers(Solver.class, place, problem -> {}).stream())
                .toList();
    }

    /** Returns the providers that the service files of one plug-in, or of the classpath, declare. */
    private <S> List<Provider<S>> providers(Class<S> service, int place, Consumer<ProviderFailure> problems) {
        if (place == Origin.CLASSPATH) {
            return new ProviderScan(problems).scan(service, builtIn);
        }
        Plugin plugin = plugins.get(place);

        ProviderScan scan = new ProviderScan(problem -> {
            if (!ChildFirstClassLoader.isOurs(problem.className())) {
                problems.accept(new ProviderFailure(problem.className(), plugin.source(), problem.cause()));
            }
        });
        try (URLClassLoader own = ChildFirstClassLoader.alone(plugin.roots())) {
            return scan.scan(service, ServiceFiles.of(own, loader(place))).stream()
                    .filter(provider -> !isBuiltIn(provider.id(), own))
                    .map(provider -> new Provider<>(provider.id(), provider.factory(), plugin.source()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A fat jar names our own providers too. */
    private static boolean isBuiltIn(String className, URLClassLoader plugin) {
        String file = className.replace('.', '/') + ".class";
        return BASE.getResource(file) != null
                && (ChildFirstClassLoader.isOurs(className) || plugin.findResource(file) == null);
    }

    /** Returns what makes a solver. It gives the thread that calls it the plug-in's context class loader. */
    Supplier<Solver<?, ?>> factory(Origin origin) {
        Provider<?> provider = solvers(origin.plugin(), problem -> {}).stream()
                .filter(each -> each.id().equals(origin.id()))
                .findFirst()
                .orElseThrow(() -> new UsageException(origin.source() + " has changed during this run."));
        // A plug-in that wraps the default solver of Catalog.load() must not find itself there.
        ClassLoader context = ServiceFiles.of(BASE, loader(origin.plugin()));
        return () -> {
            if (origin.plugin() != Origin.CLASSPATH) {
                Thread.currentThread().setContextClassLoader(context);
            }
            return (Solver<?, ?>) provider.factory().get();
        };
    }
}
