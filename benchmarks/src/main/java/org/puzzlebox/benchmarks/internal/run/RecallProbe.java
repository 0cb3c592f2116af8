package org.puzzlebox.benchmarks.internal.run;

import org.puzzlebox.benchmarks.internal.fork.PassTimer;

import java.util.ArrayList;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import java.util.List;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * Finds out whether a solver remembers boards, or parts of them. It returns how many times faster the solver is on a
 * repeat than at first sight, or NaN if it takes too few of the boards to tell.
 *
 * <p>Two things speed up a repeat for any solver. On the first boards, its code is still being loaded. Once that code is
 * fully compiled, the processor learns a board's branches. So the probe runs in a fresh JVM, and a gain has to show on both
 * halves of the boards.
 *
 * @param groupSize how many boards come between a board and its repeat
 */
record RecallProbe(int groupSize) implements SolverTask<Double> {
    private static final int FEWEST_GROUPS = 7;
    private static final long ENOUGH_NANOS = 30_000_000;

    /** Takes distinct boards that this solver has never met. */
    @Override
    public <B extends Board> Double run(Solver<B, ?> solver, List<B> unseen) {
        List<B> taken = unseen.stream().filter(board -> solver.accepts(board) && solver.isQuickOn(board)).toList();
        List<List<B>> groups = Lists.partition(taken, groupSize);
        int half = groups.size() / 2;
        if (half < FEWEST_GROUPS) {
            return Double.NaN;
        }
        PassTimer<B> calls = new PassTimer<>(solver);
        double early = medianGain(calls, groups.subList(0, half));
        return Findings.NONE.withRecall(early).remembers() ? Math.min(early, medianGain(calls, groups.subList(half, groups.size()))) : early;
    }

    private static <B extends Board> double medianGain(PassTimer<B> calls, List<List<B>> groups) {
        List<Double> gains = new ArrayList<>();
        double quickest = Double.MAX_VALUE;
        for (List<B> group : groups) {
            double first = calls.time(group);
gains.add(first / calls.time(group));
            quickest = Math.min(quickest, first);
            // A slow solver may stop early. Its quickest group says so, which no pause of the machine can mislead.
            if (gains.size() >= FEWEST_GROUPS && quickest * gains.size() > ENOUGH_NANOS) {
                break;
            }
        }
        return Quantiles.median().compute(gains);
    }
}
