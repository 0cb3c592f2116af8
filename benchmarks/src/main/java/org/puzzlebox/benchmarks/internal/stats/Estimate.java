package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.math.Stats;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * The mean of some samples, and how sure it is. It works on logarithms, since noise is in proportion.
 *
 * @param variance of the mean logarithm; NaN if there was only one sample
 * @param freedom the degrees of freedom of that variance
 */
public record Estimate(double log, double variance, double freedom) {
    /** Returns the geometric mean of independent samples, given as logarithms. */
    public static Estimate of(double... logs) {
        Stats stats = Stats.of(logs);
        return new Estimate(stats.mean(), logs.length < 2 ? Double.NaN : stats.sampleVariance() / logs.length, logs.length - 1);
    }

    /** Returns the best guess. */
    double value() {
        return Math.exp(log);
    }

    /** Returns half the width of Student's t-interval of the logarithm, which misses the truth with this risk; or NaN. */
    double margin(double risk) {
        // No sampling is needed of the distribution, and its default generator is slow to set up.
        return Double.isNaN(variance)
                ? Double.NaN
                : new TDistribution(null, freedom).inverseCumulativeProbability(1 - risk / 2) * Math.sqrt(variance);
    }
}
