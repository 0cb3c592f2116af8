package org.puzzlebox.checker.internal.run;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;

/** A solver's calls with all else set apart, such as copying the boards for a solution that changes them. */
public interface Timeable<B extends Board> {
    /** Does all that need not be on the clock, and returns what passes over the boards so many times. */
    Supplier<?> prepare(List<B> boards, int passes);

    /** Returns the process that does the work, if that is not this one. */
    default OptionalLong process() {
        return OptionalLong.empty();
    }

    /** Returns the nanoseconds of one pass over some boards. */
    default long time(List<B> boards) {
        return time(prepare(boards, 1));
    }

    /** Returns the nanoseconds of a call for one board. */
    default long time(B board) {
        return time(List.of(board));
    }

    private static long time(Supplier<?> call) {
        long start = System.nanoTime();
        Object answer = call.get();
        try {
            return System.nanoTime() - start;
        } finally {
            // The JIT may not drop the work that led to the answer.
            Reference.reachabilityFence(answer);
        }
    }

    /** Returns the calls of any solver. */
    @SuppressWarnings("unchecked") // A solver times itself on its own boards.
    static <B extends Board> Timeable<B> of(Solver<B, ?> solver) {
        if (solver instanceof Timeable<?> own) {
            return (Timeable<B>) own;
        }
        return new Timeable<>() {
            @Override
            public Supplier<?> prepare(List<B> boards, int passes) {
                return () -> {
                    List<Object> answers = new ArrayList<>(passes);
                    for (int i = 0; i < passes; i++) {
                        answers.add(solver.solveAll(boards));
                    }
                    return answers;
                };
            }

            @Override
            public long time(B board) {
                return Timeable.time(() -> solver.solve(board));
            }
        };
    }
}
