package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.math.Stats;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * A time or a ratio, with its 95% confidence interval. It works on logarithms, since noise is in proportion.
 *
 * @param variance of the mean logarithm; NaN if there was only one sample
 * @param freedom the degrees of freedom of that variance
 */
public record Estimate(double log, double variance, double freedom) {
    private static final double CONFIDENCE = 0.95;

    /** One sample says nothing about the next, so only a difference beyond this factor is believed. */
    private static final double BLIND_FACTOR = 1.5;

    /** Returns the geometric mean of independent samples, given as logarithms. */
    public static Estimate of(double... logs) {
        Stats stats = Stats.of(logs);
        return new Estimate(
                stats.mean(), logs.length < 2 ? Double.NaN : stats.sampleVariance() / logs.length, logs.length - 1);
    }

    /** Returns the mean without the highest and the lowest fifth, and its variance by Tukey and McLaughlin. */
    static Estimate trimmed(double... logs) {
        double[] sorted = Arrays.stream(logs).sorted().toArray();
        int cut = logs.length / 5;
        int kept = logs.length - 2 * cut;
        Estimate clamped = of(Arrays.stream(sorted)
                .map(log -> Doubles.constrainToRange(log, sorted[cut], sorted[cut + kept - 1]))
                .toArray());
        double share = (double) kept / logs.length;
        return new Estimate(
                Stats.meanOf(Arrays.copyOfRange(sorted, cut, cut + kept)),
                clamped.variance / (share * share),
                kept - 1);
    }

    /** Returns this with no less than a variance that is known by other means. */
    Estimate noSurerThan(double least) {
        return new Estimate(log, Math.max(variance, least), freedom);
    }

    /** Returns the ratio to an independent estimate, by Welch's approximation. */
    Estimate over(Estimate other) {
        double sum = variance + other.variance;
        double spread = variance * variance / freedom + other.variance * other.variance / other.freedom;
        return new Estimate(log - other.log, sum, spread > 0 ? sum * sum / spread : freedom + other.freedom);
    }

    /** Returns the best guess. */
    public double value() {
        return Math.exp(log);
    }

    /** Returns the interval. */
    public Interval interval() {
        // No sampling is needed of the distribution, and its default generator is slow to set up.
        double margin = Double.isNaN(variance)
                ? Math.log(BLIND_FACTOR)
                : new TDistribution(null, freedom).inverseCumulativeProbability((1 + CONFIDENCE) / 2)
                        * Math.sqrt(variance);
        return new Interval(value(), Math.exp(log - margin), Math.exp(log + margin), !Double.isNaN(variance));
    }
}
