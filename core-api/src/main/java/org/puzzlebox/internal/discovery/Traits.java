package org.puzzlebox.internal.discovery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;

/**
 * What a solver says of itself, as plain data: it can be known in a JVM in which the solver never runs.
 *
 * @param whole whether it answers the puzzle's own question, and not the lesser one that LeetCode asks
 * @param batches whether it has a {@code solveAll} of its own
 * @param unavailable why it can't run, if it can't
 */
public record Traits(
        String puzzle,
        String name,
        boolean exact,
        int priority,
        boolean whole,
        boolean batches,
        @Nullable String unavailable) {
    /** Asks a solver, which may throw anything. Throws {@link ChoiceException} if its puzzle is not there. */
    public static Traits of(Solver<?, ?> solver, boolean whole, Puzzles puzzles) {
        PuzzleId<?, ?> id = solver.puzzle();
        Traits traits = new Traits(
                id.name(),
                requireNonNull(solver.name(), "name() returned null"),
                solver.isExact(),
                solver.priority(),
                whole,
                hasOwnSolveAll(solver),
                unavailable(solver));
        if (puzzles.find(id.name())
                .filter(puzzle -> traits.question(puzzle).id().equals(id))
                .isEmpty()) {
            throw new ChoiceException("its puzzle \"" + id + "\" is not on the classpath, or has other types");
        }
        return traits;
    }

    private static @Nullable String unavailable(Solver<?, ?> solver) {
        try {
            return solver.unavailableReason().orElse(null);
        } catch (RuntimeException | LinkageError e) {
            return e.toString();
        }
    }

    private static boolean hasOwnSolveAll(Solver<?, ?> solver) {
        try {
            return solver.getClass().getMethod("solveAll", List.class).getDeclaringClass() != Solver.class;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Solver has no solveAll", e);
        }
    }

    /** Returns what the solver's answers mean, and which boards it may expect. */
    public <B extends Board> Question<B, ?> question(Puzzle<B, ?> of) {
        return whole ? of : of.leetCode().orElseThrow();
    }

    /** Returns whether the solver may be the default without being chosen. */
    public boolean mayBeDefault() {
        return exact && whole;
    }

    /** Says what keeps the solver from being the default, if anything. */
    public String kind() {
        return !whole ? "LeetCode solution" : exact ? "" : "inexact";
    }
}
