package org.puzzlebox;

import java.util.List;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.DefaultSolver;
import org.puzzlebox.internal.Registry;

/**
 * The puzzles and solvers on the classpath.
 *
 * <pre>{@code
 * Solver<ZumaBoard, Outcome> solver = Catalog.load().solver(Zuma.ID, "memoized");
 * }</pre>
 *
 * <p>A catalog is safe from any thread. Each solver that it returns is a new instance, for one thread. A name that is
 * not there gives an {@link IllegalArgumentException} that lists those that are.
 */
public final class Catalog {
    private final Registry registry;

    private Catalog(Registry registry) {
        this.registry = registry;
    }

    /** Finds what the current thread's context class loader can see. */
    public static Catalog load() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return load(context != null ? context : Catalog.class.getClassLoader());
    }

    /** Finds what a class loader can see. */
    public static Catalog load(ClassLoader loader) {
        return new Catalog(Registry.of(loader));
    }

    /** Returns the puzzles, by name. */
    public List<Puzzle<?, ?>> puzzles() {
        return registry.puzzles();
    }

    /** Returns a puzzle. */
    public <B extends Board, A> Puzzle<B, A> puzzle(PuzzleId<B, A> id) {
        return registry.puzzle(id);
    }

    /** Returns the puzzle's solvers that can run here, the highest priority first. */
    public <B extends Board, A> List<Solver<B, A>> solvers(PuzzleId<B, A> id) {
        return registry.contestants(id).stream()
                .filter(Contestant::isReady)
                .map(Contestant::newSolver)
                .toList();
    }

    /** Returns the solver of a name. Of two with one name, the first on the classpath wins. */
    public <B extends Board, A> Solver<B, A> solver(PuzzleId<B, A> id, String name) {
        return Contestant.named(registry.contestants(id), id.name(), name).newSolver();
    }

    /**
     * Returns a solver that gives each board to the exact solver of highest priority that accepts it, or else to the
     * one that the system property {@code puzzlebox.solver.PUZZLE} names.
     */
    public <B extends Board, A> Solver<B, A> defaultSolver(PuzzleId<B, A> id) {
        return new DefaultSolver<>(id, Contestant.defaults(registry.contestants(id), id.name()));
    }

    /** Returns a line for each provider that could not be loaded, with its jar and the cause. */
    public List<String> problems() {
        return registry.problems();
    }
}
