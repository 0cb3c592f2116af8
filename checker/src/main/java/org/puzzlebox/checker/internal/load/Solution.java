package org.puzzlebox.checker.internal.load;

import java.util.List;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.Traits;

/** A solver of a puzzle's LeetCode form, which gives only part of an answer and may change its arguments. */
public interface Solution<B extends Board, A> extends Solver<B, A> {
    /** Copies the boards now, and returns what solves the copies once. Benchmarks keep the copying off the clock. */
    Supplier<List<A>> prepare(List<B> boards);

    /** Does the same for any solver. */
    static <B extends Board, A> Supplier<List<A>> prepare(Solver<B, A> solver, List<B> boards) {
        return solver instanceof Solution<B, A> solution ? solution.prepare(boards) : () -> solver.solveAll(boards);
    }

    /** Asks any solver for its traits. */
    static Traits traitsOf(Solver<?, ?> solver, Puzzles puzzles) {
        return Traits.of(solver, !(solver instanceof Solution), puzzles);
    }
}
