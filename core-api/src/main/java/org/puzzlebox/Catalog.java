package org.puzzlebox;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.internal.discovery.Preference;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.ProviderFailure;
import org.puzzlebox.internal.discovery.ProviderScan;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.Ranking;
import org.puzzlebox.internal.discovery.SolverProvider;
import org.puzzlebox.internal.routing.DefaultSolver;

/**
 * The puzzles and solvers on the classpath.
 *
 * <pre>{@code
 * Solver<ZumaBoard, Outcome> solver = Catalog.load().solver(Zuma.ID, "memoized");
 * }</pre>
 *
 * <p>A catalog is safe from any thread. Each solver that it returns is a new instance, for one thread. A name that is
 * not there gives a {@link NotFoundException} that lists those that are.
 */
public final class Catalog {
    private static final String MERGE = "If several jars were shaded into one, merge their META-INF/services files,"
            + " as the ServicesResourceTransformer of Maven's shade plugin does.";

    private final ClassLoader loader;
    private final Puzzles puzzles;
    private final List<SolverProvider> solvers = new ArrayList<>();
    private final Set<ProviderFailure> problems = new LinkedHashSet<>();

    private Catalog(ClassLoader loader) {
        this.loader = loader;
        ProviderScan scan = new ProviderScan(problems::add);
        this.puzzles = new Puzzles(scan.scan(Puzzle.class, loader), problems::add);
        for (Provider<?> provider : scan.scan(Solver.class, loader)) {
            try {
                solvers.add(new SolverProvider(provider, puzzles));
            } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
                problems.add(provider.failure(e));
            }
        }
    }

    /** Finds what the current thread's context class loader can see, or puzzlebox's own if that can't see puzzlebox. */
    public static Catalog load() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return load(seesPuzzlebox(context) ? context : Catalog.class.getClassLoader());
    }

    private static boolean seesPuzzlebox(@Nullable ClassLoader loader) {
        try {
            return Class.forName(Catalog.class.getName(), false, loader) == Catalog.class;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** Finds what a class loader can see. */
    public static Catalog load(ClassLoader loader) {
        return new Catalog(loader);
    }

    /** Returns the puzzles, by name. */
    public List<Puzzle<?, ?>> puzzles() {
        return puzzles.all();
    }

    /** Returns a puzzle. */
    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    public <B extends Board, A> Puzzle<B, A> puzzle(PuzzleId<B, A> id) {
        Puzzle<?, ?> puzzle = orMerge(() -> puzzles.named(id.name()));
        if (!puzzle.id().equals(id)) {
            throw new UsageException("The puzzle \"" + id + "\" on the classpath has other types.");
        }
        return (Puzzle<B, A>) puzzle;
    }

    /** Returns the puzzle's solvers that can run here, the highest priority first. */
    public <B extends Board, A> List<Solver<B, A>> solvers(PuzzleId<B, A> id) {
        return create(ranking(id).all().stream()
                .filter(solver -> solver.unavailableReason().isEmpty())
                .toList());
    }

    /** Returns the solver of a name. Of two with one name, the first on the classpath wins. */
    public <B extends Board, A> Solver<B, A> solver(PuzzleId<B, A> id, String name) {
        return create(ranking(id).named(name));
    }

    /**
     * Returns a solver that gives each board to the exact solver of highest priority that accepts it. A solver that
     * the key {@code puzzlebox.solver.PUZZLE} names in a {@code puzzlebox.properties} on the classpath is asked first.
     * One that the system property of that name chooses gets all boards.
     */
    public <B extends Board, A> Solver<B, A> defaultSolver(PuzzleId<B, A> id) {
        Ranking<SolverProvider> ranking = ranking(id);
        Optional<Preference> preference = Preference.find(id.name(), loader);
        return new DefaultSolver<>(id, create(orMerge(() -> ranking.defaults(preference))));
    }

    /** Returns a line for each provider that could not be loaded, with its jar and the cause. */
    public List<String> problems() {
        return problems.stream().map(ProviderFailure::toString).toList();
    }

    private Ranking<SolverProvider> ranking(PuzzleId<?, ?> id) {
        String puzzle = puzzle(id).id().name();
        Map<String, SolverProvider> byName = new LinkedHashMap<>();
        for (SolverProvider solver : solvers) {
            if (solver.puzzle().equals(puzzle)) {
                byName.putIfAbsent(solver.name(), solver);
            }
        }
        return new Ranking<>(puzzle, byName.values());
    }

    private <B extends Board, A> List<Solver<B, A>> create(List<SolverProvider> chosen) {
        return chosen.stream().<Solver<B, A>>map(this::create).toList();
    }

    @SuppressWarnings("unchecked") // A ranking's solvers have its puzzle's id.
    private <B extends Board, A> Solver<B, A> create(SolverProvider chosen) {
        return (Solver<B, A>) chosen.create();
    }

    /** Whoever has a puzzle's id has its jar, so what is missing is most likely a service file. */
    private static <T> T orMerge(Supplier<T> lookup) {
        try {
            return lookup.get();
        } catch (NotFoundException e) {
            throw e.withHint(MERGE);
        }
    }
}
