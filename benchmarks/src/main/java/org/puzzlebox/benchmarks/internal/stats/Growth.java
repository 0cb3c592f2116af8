package org.puzzlebox.benchmarks.internal.stats;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * How a cost grows with a parameter.
 *
 * @param rate the factor for each step of one, or the exponent of the power law
 */
public record Growth(Law law, double rate) {
    /** Any law fits fewer points than this too easily. */
    private static final int FEWEST_POINTS = 4;

    /** Costs that all lie within this factor of each other count as level. */
    private static final double LEVEL = 1.3;

    /** A good fit misses no point by more than this factor, and explains this share of the variance. */
    private static final double WORST_MISS = 1.4;

    private static final double LEAST_EXPLAINED = 0.98;

    /** The laws that are tried. */
    public enum Law {
        LEVEL,
        EXPONENTIAL,
        POWER
    }

    private record Fit(double slope, double explained, double worstMiss) {}

    /** Returns the law that some positive costs follow, if one fits them well. */
    public static Optional<Growth> of(SortedMap<Integer, Double> costs) {
        if (costs.size() < FEWEST_POINTS) {
            return Optional.empty();
        } else if (Collections.max(costs.values()) < LEVEL * Collections.min(costs.values())) {
            return Optional.of(new Growth(Law.LEVEL, 1));
        }
        Fit exponential = fit(costs, value -> value);
        Fit power = fit(costs, Math::log);
        // The logarithm of a value of 0 makes the power law's figures NaN, which is never the better fit.
        boolean isPower = power.explained > exponential.explained;
        Fit best = isPower ? power : exponential;
        return best.explained >= LEAST_EXPLAINED && best.worstMiss <= WORST_MISS
                ? Optional.of(
                        isPower ? new Growth(Law.POWER, best.slope) : new Growth(Law.EXPONENTIAL, Math.exp(best.slope)))
                : Optional.empty();
    }

    /** Fits a straight line to the logarithms of the costs. */
    private static Fit fit(SortedMap<Integer, Double> costs, DoubleUnaryOperator axis) {
        SimpleRegression line = new SimpleRegression();
        costs.forEach((value, cost) -> line.addData(axis.applyAsDouble(value), Math.log(cost)));
        double worst = costs.entrySet().stream()
                .mapToDouble(point ->
                        Math.abs(Math.log(point.getValue()) - line.predict(axis.applyAsDouble(point.getKey()))))
                .max()
                .orElseThrow();
        return new Fit(line.getSlope(), line.getRSquare(), Math.exp(worst));
    }
}
