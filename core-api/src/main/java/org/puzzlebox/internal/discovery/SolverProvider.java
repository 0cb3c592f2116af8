package org.puzzlebox.internal.discovery;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.puzzlebox.Solver;
import org.puzzlebox.UsageException;

/** A solver on the classpath: what it says of itself, and how to make another instance. */
public final class SolverProvider implements Candidate {
    private final Provider<?> provider;
    private final String puzzle;
    private final String name;
    private final int priority;
    private final boolean exact;
    private final Optional<String> unavailableReason;

    /** Asks an instance, which may throw anything. Throws {@link UsageException} if its puzzle is not there. */
    public SolverProvider(Provider<?> provider, Puzzles puzzles) {
        this.provider = provider;
        Solver<?, ?> solver = create();
        puzzle = solver.puzzle().name();
        name = requireNonNull(solver.name(), "name() returned null");
        priority = solver.priority();
        exact = solver.isExact();
        unavailableReason = unavailableReason(solver);
        puzzles.requireAsked(solver.puzzle(), whole -> whole);
    }

    /** Says why a solver can't run. One that fails even to tell is unavailable for that reason. */
    public static Optional<String> unavailableReason(Solver<?, ?> solver) {
        try {
            return requireNonNull(solver.unavailableReason());
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(e.toString());
        }
    }

    @Override
    public Optional<String> unavailableReason() {
        return unavailableReason;
    }

    /** Returns a new instance. */
    public Solver<?, ?> create() {
        return (Solver<?, ?>) provider.factory().get();
    }

    /** Returns the name of its puzzle. */
    public String puzzle() {
        return puzzle;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int priority() {
        return priority;
    }

    @Override
    public boolean mayBeDefault() {
        return exact;
    }
}
