package org.puzzlebox.benchmarks.internal.run;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * Finds out whether a solver remembers boards, or parts of them. It returns how many times faster the solver is on a
 * repeat than at first sight, or NaN if it takes too few of the boards to tell.
 *
 * <p>The figure is the median over small groups of boards, which leaves out the few that pay for loading or compiling.
 *
 * @param groupSize how many boards come between a board and its repeat
 */
record RecallProbe(int groupSize) implements SolverTask<Double> {
    private static final int FEWEST_GROUPS = 9;
    private static final long ENOUGH_NANOS = 100_000_000;

    /** Takes distinct boards that this solver has never met. */
    @Override
    public <B extends Board> Double run(Solver<B, ?> solver, List<B> unseen) {
        Timeable<B> calls = Timeable.of(solver);
        List<B> taken = unseen.stream()
                .filter(board -> solver.accepts(board) && solver.isQuickOn(board))
                .toList();
        List<Double> gains = new ArrayList<>();
        long spent = 0;
        for (List<B> group : Lists.partition(taken, groupSize)) {
            if (gains.size() < FEWEST_GROUPS || spent < ENOUGH_NANOS) {
                long first = Math.max(1, calls.time(group));
                gains.add((double) first / Math.max(1, calls.time(group)));
                spent += first;
            }
        }
        return gains.size() < FEWEST_GROUPS ? Double.NaN : Quantiles.median().compute(gains);
    }
}
