package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.Lists;
import com.google.common.collect.SortedMultiset;
import com.google.common.collect.TreeMultiset;
import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The times of one solver for some boards, in nanoseconds and in ascending order. */
public record TimeDistribution(String solver, List<Long> nanos) {
    /** The histogram has so many bins to a power of ten. */
    private static final int BINS = 3;

    static TimeDistribution of(String solver, List<? extends Sample<?>> samples) {
        return new TimeDistribution(
                solver,
                samples.stream()
                        .filter(sample -> !sample.crashed())
                        .map(Sample::nanos)
                        .sorted()
                        .toList());
    }

    /** Returns the mean, the median, the 99th percentile and the maximum; or zeros if there is no time. */
    public List<Long> summary() {
        if (nanos.isEmpty()) {
            return Collections.nCopies(4, 0L);
        }
        Map<Integer, Double> percentiles =
                Quantiles.percentiles().indexes(50, 99).compute(nanos);
        return Stream.of(Stats.meanOf(nanos), percentiles.get(50), percentiles.get(99), (double)
                        nanos.get(nanos.size() - 1))
                .map(Math::round)
                .toList();
    }

    /** Returns how many times are in each bin that has any. */
    public SortedMultiset<Integer> histogram() {
        return TreeMultiset.create(Lists.transform(nanos, time -> (int) Math.floor(BINS * Math.log10((double) time))));
    }

    /** Returns the least time of a bin. */
    public static double floor(int bin) {
        return Math.pow(10, (double) bin / BINS);
    }
}
