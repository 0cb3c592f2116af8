package org.puzzlebox.checker.internal.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.load.LoadFault;
import org.puzzlebox.checker.internal.load.Loaders;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.load.Solution;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Lineup;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Problem;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.Traits;

/** The solvers of one run. It learns each one's traits, and runs it, where it belongs: a plug-in's never in this JVM. */
public final class Roster {

    private final Plugins plugins;
    private final @Nullable Consumer<String> prints;
    private final Map<Origin, Traits> solvers = new LinkedHashMap<>();
    private final Map<Origin, Supplier<Solver<?, ?>>> local = new HashMap<>();
    private final List<LoadFault> faults = new ArrayList<>();

    private Roster(Plugins plugins, @Nullable Consumer<String> prints, @Nullable Duration timeout) {
        this.plugins = plugins;
        this.prints = prints;
        long limit = Math.max(Census.LEAST_NANOS, timeout == null ? 0 : timeout.toNanos());
        try (Census census = new Census(plugins.all(), prints, limit)) {
            for (int place = 0; place < plugins.all().size(); place++) {
                enrol(place, new Loaders(plugins.all(), place), census);
            }
            enrol(Origin.CLASSPATH, plugins.loaders(), census);
        }
    }

    /** Returns a roster for judging and timing: every solver runs in a child, in a scratch folder. */
    public static Roster apart(Plugins plugins, @Nullable Duration timeout) {
        return new Roster(plugins, null, timeout);
    }

    /** Returns a roster for getting answers: built-in solvers run in this JVM, and what others print is passed on. */
    public static Roster atHome(Plugins plugins, @Nullable Duration timeout, Consumer<String> prints) {
        return new Roster(plugins, prints, timeout);
    }

    private void enrol(int place, Loaders loaders, Census census) {
        Plugin plugin = place == Origin.CLASSPATH ? null : plugins.all().get(place);
        Consumer<Problem> problems = problem -> faults.add(
                plugin == null
                        ? new LoadFault(problem.source(), Plugin.Role.AMBIENT, problem.toString())
                        : plugin.fault(problem));
        for (Provider<?> provider : loaders.providers(Solver.class, place, problems)) {
            Origin origin = new Origin(
                    provider.type().getName(), provider.source(), place, plugin != null && plugin.compiled());
            if (prints == null || !origin.builtIn()) {
                census.describe(origin, problems).ifPresent(traits -> solvers.put(origin, traits));
                continue;
            }
            Supplier<Solver<?, ?>> factory =
                    () -> (Solver<?, ?>) provider.factory().get();
            try {
                solvers.put(origin, Solution.traitsOf(factory.get(), plugins.puzzles()));
                local.put(origin, factory);
            } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
                problems.accept(provider.problem(e));
            }
        }
    }

    /** Returns the plug-ins. */
    public Plugins plugins() {
        return plugins;
    }

    /** Returns the solvers that could not be loaded. */
    public List<LoadFault> faults() {
        return List.copyOf(faults);
    }

    /** Returns a puzzle's solvers. */
    public Lineup lineup(Puzzle<?, ?> puzzle) {
        return new Lineup(puzzle.id().name(), solvers, Puzzles.settingsOf(puzzle, plugins.settings()));
    }

    /** Returns the puzzles that the solvers of a jar, folder or file are for. */
    Set<String> puzzlesOf(String source) {
        return solvers.entrySet().stream()
                .filter(solver -> solver.getKey().source().equals(source))
                .map(solver -> solver.getValue().puzzle())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns a new runner of a solver. */
    public <B extends Board> Runner<B> runner(Puzzle<B, ?> puzzle, Contestant solver, Printer printer) {
        Supplier<Solver<?, ?>> factory = local.get(solver.origin());
        return factory != null
                ? LocalRunner.of(solver, puzzle, factory, printer)
                : new ChildRunner<>(plugins.all(), solver, printer, prints, List.of());
    }

    /** Returns a new runner whose child can be sampled. */
    public <B extends Board> ChildRunner<B> sampler(Contestant solver, Printer printer) {
        return new ChildRunner<>(plugins.all(), solver, printer, null, Recorder.OPTIONS);
    }
}
