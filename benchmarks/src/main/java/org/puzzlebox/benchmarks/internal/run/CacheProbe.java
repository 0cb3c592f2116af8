package org.puzzlebox.benchmarks.internal.run;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * Finds out whether a solver remembers boards, or parts of them.
 *
 * <p>Any solver is faster on a board that it has just solved, because the processor has learnt that board's branches. But
 * the processor forgets them over some hundreds of other boards, and a cache does not. So a modest gain counts only as far
 * as it outlasts those.
 */
final class CacheProbe {
    /** No processor makes a repeat so many times as fast. */
    private static final double BEYOND_HARDWARE = 4;

    private static final int PROBED_BOARDS = 64;
    private static final int OTHER_BOARDS = 512;
    private static final int GROUP = 4;
    private static final int FEWEST_GROUPS = 5;
    private static final long ENOUGH_NANOS = 40_000_000;

    private CacheProbe() {}

    /**
     * Returns how many times faster a solver is on a repeat than at first sight, or NaN if that can't be told.
     *
     * @param unseen distinct boards that the solver has never met
     * @param cycle how many boards the race has, after which one comes round again
     * @param run runs a task beside the solver, and returns NaN if that fails
     */
    static <B extends Board> double measure(
            Iterator<B> unseen, int cycle, ToDoubleBiFunction<SolverTask<Double>, List<B>> run) {
        List<B> probed = ImmutableList.copyOf(Iterators.limit(unseen, PROBED_BOARDS));
        Repeats repeats = new Repeats(probed.size() < PROBED_BOARDS ? 1 : Math.min(GROUP, cycle));
        double first = run.applyAsDouble(repeats, probed);
        if (!Findings.NONE.withRecall(first).remembers()) {
            return first;
        }
        List<B> others = ImmutableList.copyOf(Iterators.limit(unseen, OTHER_BOARDS));
        if (others.size() < OTHER_BOARDS) {
            return first > BEYOND_HARDWARE ? first : 1;
        }
        // On the first boards, the solver's code was still being loaded.
        double atOnce = Math.min(first, run.applyAsDouble(repeats, others));
        return atOnce > BEYOND_HARDWARE ? atOnce : atOnce / Math.max(1, run.applyAsDouble(repeats, probed));
    }

    /** Solves each group of boards twice, and gives the median of how many times faster the second time was. */
    private record Repeats(int groupSize) implements SolverTask<Double> {
        @Override
        public <B extends Board> Double run(Solver<B, ?> solver, List<B> boards) {
            List<B> taken = boards.stream()
                    .filter(board -> solver.accepts(board) && solver.isQuickOn(board))
                    .toList();
            Timeable<B> calls = Timeable.of(solver);
            List<Double> gains = new ArrayList<>();
            long quickest = Long.MAX_VALUE;
            for (List<B> group : Lists.partition(taken, groupSize)) {
                long first = Math.max(1, calls.time(group));
                gains.add((double) first / Math.max(1, calls.time(group)));
                quickest = Math.min(quickest, first);
                // A slow solver may stop early. Its quickest group says so, which no pause of the machine can mislead.
                if (gains.size() > 2 * FEWEST_GROUPS && quickest * gains.size() > ENOUGH_NANOS) {
                    break;
                }
            }
            return gains.size() < FEWEST_GROUPS
                    ? Double.NaN
                    : Quantiles.median().compute(gains);
        }
    }
}
