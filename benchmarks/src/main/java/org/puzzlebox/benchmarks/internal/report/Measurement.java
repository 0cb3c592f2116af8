package org.puzzlebox.benchmarks.internal.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * One entry of JMH's results.
 *
 * @param nanos the mean time for a board
 * @param error half the width of JMH's 99.9% confidence interval; NaN with fewer than three iterations
 * @param bytes allocated for a board; NaN if unknown
 * @param jmh the entry as JMH wrote it
 */
public record Measurement(double nanos, double error, double bytes, JsonNode jmh) {
    private static final Map<String, Double> NANOS = Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9);

    /** Reads an entry in any of JMH's modes and units, or throws {@link IllegalArgumentException}. */
    public static Measurement of(JsonNode entry) {
        JsonNode metric = entry.path("primaryMetric");
        String unit = metric.path("scoreUnit").asText();
        Double scale = NANOS.get(unit.replaceAll("^ops/|/op$", ""));
        double score = metric.path("score").asDouble(Double.NaN);
        if (scale == null || !(score > 0)) {
            throw new IllegalArgumentException("an entry has no score in a unit of time");
        }
        double nanos = unit.startsWith("ops/") ? scale / score : scale * score;
        double error = nanos * metric.path("scoreError").asDouble(Double.NaN) / score;
        return new Measurement(
                nanos,
                error,
                entry.at("/secondaryMetrics/gc.alloc.rate.norm/score").asDouble(Double.NaN),
                entry);
    }

    /** Returns the error, or 0 if it is unknown. */
    double margin() {
        return Double.isNaN(error) ? 0 : error;
    }

    /** Returns whether this is slower than another by more than both errors. */
    boolean isClearlySlowerThan(Measurement other) {
        return nanos - margin() > other.nanos + other.margin();
    }
}
