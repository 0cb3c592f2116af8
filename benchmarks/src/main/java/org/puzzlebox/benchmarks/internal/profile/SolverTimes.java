package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.Lists;
import com.google.common.collect.SortedMultiset;
import com.google.common.collect.TreeMultiset;
import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import java.util.List;
import org.puzzlebox.Board;

/**
 * The times of one solver for some boards, in nanoseconds. A board that made it crash has no time.
 *
 * @param samples the slowest first
 */
public record SolverTimes<B extends Board>(String solver, List<Sample<B>> samples) {
    /** The histogram has so many bins to a power of ten. */
    private static final int BINS = 3;

    /** Returns the samples that have a time. */
    public List<Sample<B>> timed() {
        return samples.stream().filter(sample -> !sample.crashed()).toList();
    }

    private List<Long> nanos() {
        return Lists.transform(timed(), Sample::nanos);
    }

    /** Returns the time that so many boards in a hundred keep within, or 0 if there is no time. */
    public long percentile(int percent) {
        List<Long> nanos = nanos();
        return nanos.isEmpty()
                ? 0
                : Math.round(Quantiles.percentiles().index(percent).compute(nanos));
    }

    /** Returns the mean, the median, the 99th percentile and the maximum; or zeros if there is no time. */
    public List<Long> summary() {
        List<Long> nanos = nanos();
        return List.of(
                nanos.isEmpty() ? 0 : Math.round(Stats.meanOf(nanos)), percentile(50), percentile(99), percentile(100));
    }

    /** Returns how many times are in each bin that has any. */
    public SortedMultiset<Integer> histogram() {
        return TreeMultiset.create(Lists.transform(
                nanos(), time -> (int) Math.floor(BINS * Math.log10((double) time))));
    }

    /** Returns the least time of a bin. */
    public static double floor(int bin) {
        return Math.pow(10, (double) bin / BINS);
    }
}
