package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.math.Stats;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * The mean of some samples, and how sure it is. It works on logarithms, since noise is in proportion.
 *
 * @param variance of the mean logarithm; NaN if there was only one sample
 * @param freedom the degrees of freedom of that variance
 */
public record Estimate(double log, double variance, double freedom) {
    /** A quantile is found by a search, and a run asks for the same few again and again. */
    private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

    /** Returns the geometric mean of independent samples, given as logarithms. */
    public static Estimate of(double... logs) {
        Stats stats = Stats.of(logs);
        return new Estimate(
                stats.mean(), logs.length < 2 ? Double.NaN : stats.sampleVariance() / logs.length, logs.length - 1);
    }

    /** Returns the best guess. */
    double value() {
        return Math.exp(log);
    }

    /** Returns half the width of Student's t-interval of the logarithm, which misses the truth with this risk; or NaN. */
    double margin(double risk) {
        return Double.isNaN(variance)
                ? Double.NaN
                : QUANTILES.computeIfAbsent(List.of(freedom, risk), any -> quantile(risk)) * Math.sqrt(variance);
    }

    private double quantile(double risk) {
        // No sampling is needed of the distribution, and its default generator is slow to set up.
        return new TDistribution(null, freedom).inverseCumulativeProbability(1 - risk / 2);
    }
}
