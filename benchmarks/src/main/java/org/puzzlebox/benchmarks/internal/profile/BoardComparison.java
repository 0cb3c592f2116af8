package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.Quantiles;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.Board;

/**
 * Two solvers' times on each board that both have a time for.
 *
 * @param pairs from the board that favours the first solver most to the one that favours the second most
 */
public record BoardComparison<B extends Board>(String first, String second, List<Pair<B>> pairs) {
    /** Times that are within this factor count as equal, since each rests on a few calls. */
    public static final double EQUAL = 1.1;

    /** The samples of one board. */
    public record Pair<B extends Board>(Sample<B> first, Sample<B> second) {
        /** Returns the first solver's time divided by the second's. A timeout counts as its limit. */
        public double ratio() {
            return (double) first.nanos() / second.nanos();
        }

        /** Returns whether one of the times is only a limit. */
        public boolean timedOut() {
            return first.timedOut() || second.timedOut();
        }
    }

    /** Leaves out the boards on which both ran out of time, which say nothing about either. */
    static <B extends Board> BoardComparison<B> of(SolverTimes<B> first, SolverTimes<B> second) {
        Map<B, Sample<B>> others = Maps.uniqueIndex(second.timed(), Sample::board);
        return new BoardComparison<>(
                first.solver(),
                second.solver(),
                first.timed().stream()
                        .flatMap(own ->
                                Stream.ofNullable(others.get(own.board())).map(other -> new Pair<>(own, other)))
                        .filter(pair -> !(pair.first.timedOut() && pair.second.timedOut()))
                        .sorted(Comparator.comparingDouble(Pair::ratio))
                        .toList());
    }

    /** Returns on how many boards the first solver is faster. */
    public long firstWins() {
        return pairs.stream().filter(pair -> pair.ratio() < 1 / EQUAL).count();
    }

    /** Returns on how many boards the second solver is faster. */
    public long secondWins() {
        return pairs.stream().filter(pair -> pair.ratio() > EQUAL).count();
    }

    /** Returns the median of the pairs' ratios. There must be a pair. */
    public double medianRatio() {
        return Quantiles.median().compute(Lists.transform(pairs, Pair::ratio));
    }

    /** Returns so many pairs from each end, and no pair twice. */
    public List<Pair<B>> extremes(int each) {
        return Stream.concat(pairs.stream().limit(each), pairs.stream().skip(Math.max(each, pairs.size() - each)))
                .toList();
    }
}
