package org.puzzlebox.checker.internal.load;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.Traits;

/** A solver of a puzzle's LeetCode form, which gives only part of an answer and may change its arguments. */
public interface Solution<B extends Board, A> extends Solver<B, A> {
    /** Copies the boards so many times now, and returns what solves the copies. That keeps the copying off the clock. */
    Supplier<?> prepare(List<B> boards, int repeats);

    /** Returns its language, with the version or flags; empty for Java. */
    default String language() {
        return "";
    }

    /** Returns the process that does its work, if that is not this one. */
    default OptionalLong process() {
        return OptionalLong.empty();
    }

    /** Returns the nanoseconds of one call. */
    default long time(B board) {
        return time(prepare(List.of(board), 1));
    }

    /** Does the same for any solver. */
    static <B extends Board> long time(Solver<B, ?> solver, B board) {
        return solver instanceof Solution<B, ?> solution ? solution.time(board) : time(() -> solver.solve(board));
    }

    /** Returns the nanoseconds of a call. */
    static long time(Supplier<?> call) {
        long start = System.nanoTime();
        Object answer = call.get();
        try {
            return System.nanoTime() - start;
        } finally {
            // The JIT may not drop the work that led to the answer.
            Reference.reachabilityFence(answer);
        }
    }

    /** Returns what has any solver pass over boards so many times. */
    static <B extends Board> Supplier<?> prepare(Solver<B, ?> solver, List<B> boards, int repeats) {
        if (solver instanceof Solution<B, ?> solution) {
            return solution.prepare(boards, repeats);
        }
        return () -> {
            List<Object> answers = new ArrayList<>(repeats);
            for (int i = 0; i < repeats; i++) {
                answers.add(solver.solveAll(boards));
            }
            return answers;
        };
    }

    /** Asks any solver for its traits. */
    static Traits traitsOf(Solver<?, ?> solver, Puzzles puzzles) {
        if (solver instanceof Solution<?, ?> solution) {
            return Traits.of(solver, Traits.Form.LEETCODE, solution.language(), puzzles);
        }
        return solver instanceof LineSolver<?, ?>
                ? Traits.of(solver, Traits.Form.LINE, LineSolver.LANGUAGE, puzzles)
                : Traits.of(solver, Traits.Form.WHOLE, "", puzzles);
    }
}
