package org.puzzlebox.benchmarks.internal;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.Timeable;

/** Finds out whether a solver remembers boards. A race repeats its boards, so such a solver must not win it. */
final class Recall {
    private static final int BOARDS = 33;
    private static final int FEWEST = 9;
    private static final long ENOUGH_NANOS = 100_000_000;

    private Recall() {}

    /**
     * Returns how many times faster a board is solved again than at first sight: the median over some boards, which
     * leaves out the few that pay for loading or compiling. It is 1 if there are too few boards to tell.
     *
     * @param unseen boards that this JVM has never given to a solver
     */
    static <B extends Board> double speedUp(Solver<B, ?> solver, Stream<B> unseen) {
        List<Double> ratios = new ArrayList<>();
        long spent = 0;
        for (Iterator<B> boards = unseen.distinct().limit(BOARDS).iterator();
                boards.hasNext() && (ratios.size() < FEWEST || spent < ENOUGH_NANOS); ) {
            B board = boards.next();
            long first = time(solver, board);
            long again = Math.min(time(solver, board), time(solver, board));
            ratios.add((double) first / again);
            spent += again;
        }
        return ratios.size() < FEWEST ? 1 : Quantiles.median().compute(ratios);
    }

    private static <B extends Board> long time(Solver<B, ?> solver, B board) {
        // A race calls solveAll, so that is where a solver of its own would remember.
        return Math.max(1, Timeable.of(solver).time(List.of(board)));
    }
}
