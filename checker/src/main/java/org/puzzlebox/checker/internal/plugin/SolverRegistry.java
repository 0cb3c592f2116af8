package org.puzzlebox.checker.internal.plugin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.checker.internal.process.VectorModule;
import org.puzzlebox.checker.internal.process.Workplace;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.ChildRunner;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.LocalRunner;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.run.Traits;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.ProviderFailure;
import org.puzzlebox.internal.discovery.Ranking;

/** The solvers of one run. It learns each one's traits, and runs it, where it belongs: a plug-in's never in this JVM. */
public final class SolverRegistry {
    private final PluginSet plugins;
    private final Workplace workplace;
    private final Duration loadingTime;
    private final Map<String, Map<Origin, Traits>> byPuzzle = new TreeMap<>();
    private final Map<String, Ranking<SolverInfo>> rankings = new HashMap<>();
    private final List<LoadFailure> failures = new ArrayList<>();

    /**
     * Finds the solvers.
     *
     * @param workplace where they run. Unless it isolates them, the built-in ones need no child
     * @param timeout that of a board. A solver may take as long to load
     */
    public SolverRegistry(PluginSet plugins, Workplace workplace, Duration timeout) {
        this.plugins = plugins;
        this.workplace = workplace;
        this.loadingTime = timeout.compareTo(Limits.LOADING) > 0 ? timeout : Limits.LOADING;
        if (!plugins.all().isEmpty()) {
            addPlugIns();
        }
        if (workplace.isolates()) {
            VectorModule.offerForChildren();
        }
        addBuiltIns();
    }

    private void addPlugIns() {
        List<Plugin> all = plugins.all();
        try (TraitsClient client = new TraitsClient(all, workplace, loadingTime)) {
            for (int place = 0; place < all.size(); place++) {
                Plugin plugin = all.get(place);
                Consumer<ProviderFailure> failed = failure -> failures.add(plugin.failure(failure));
                for (Provider<?> provider : new PluginLoaders(all, place).solvers(place, failed)) {
                    Origin origin =
                            new Origin(provider.id(), provider.source(), place, plugin.standalone(), plugin.role());
                    client.describe(origin, failed).ifPresent(traits -> add(origin, traits));
                }
            }
        }
    }

    private void addBuiltIns() {
        Consumer<ProviderFailure> failed =
                failure -> failures.add(new LoadFailure(failure.source(), Plugin.Role.AMBIENT, failure.toString()));
        for (Provider<?> provider : plugins.loaders().solvers(Origin.CLASSPATH, failed)) {
            try {
                add(
                        new Origin(provider.id(), provider.source(), Origin.CLASSPATH, false, Plugin.Role.AMBIENT),
                        Traits.of((Solver<?, ?>) provider.factory().get(), plugins.puzzles()));
            } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
                failed.accept(provider.failure(e));
            }
        }
    }

    private void add(Origin origin, Traits traits) {
        byPuzzle.computeIfAbsent(traits.puzzle(), puzzle -> new LinkedHashMap<>())
                .put(origin, traits);
    }

    PluginSet plugins() {
        return plugins;
    }

    /** Returns the solvers that could not be loaded. */
    List<LoadFailure> failures() {
        return List.copyOf(failures);
    }

    /** Returns a puzzle's solvers. */
    synchronized Ranking<SolverInfo> ranking(Puzzle<?, ?> puzzle) {
        return rankings.computeIfAbsent(
                puzzle.id().name(),
                name -> new Ranking<>(name, SolverNames.assign(byPuzzle.getOrDefault(name, Map.of()), plugins.all())));
    }

    /** Returns the puzzles that the solvers of a jar, folder or file are for. */
    List<String> puzzlesOf(String source) {
        return byPuzzle.entrySet().stream()
                .filter(puzzle -> puzzle.getValue().keySet().stream()
                        .anyMatch(origin -> origin.source().equals(source)))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns what makes a solver in another JVM. */
    public SolverFactory factory(SolverInfo solver) {
        return factoryOf(solver);
    }

    private PluginSolverFactory factoryOf(SolverInfo solver) {
        return new PluginSolverFactory(
                plugins.all(), solver.name(), solver.origin(), solver.traits(), plugins.settings());
    }

    /** Returns a new runner of a solver. Any child that it starts gets the options. */
    public <B extends Board> Runner<B> runner(
            Puzzle<B, ?> puzzle, SolverInfo solver, AnswerFormatter formatter, List<String> jvmOptions) {
        if (solver.isBuiltIn() && !workplace.isolates()) {
            return LocalRunner.of(
                    factoryOf(solver).load(puzzle, plugins.loaders().factory(solver.origin())), formatter);
        }
        // For a solver in another process, the child only carries messages.
        List<String> options = solver.traits().runsInJvm() ? jvmOptions : JvmOptions.SHORT_LIVED;
        return new ChildRunner<>(solver.name(), factory(solver), formatter, workplace, options);
    }
}
