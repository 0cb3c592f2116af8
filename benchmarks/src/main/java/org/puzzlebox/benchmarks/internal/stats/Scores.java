package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.collect.ImmutableMap;

/** JMH's scores, in any of its modes and units. */
public final class Scores {
    private static final ImmutableMap<String, Double> NANOS =
            ImmutableMap.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86_400e9);

    private Scores() {}

    /** Returns the nanoseconds for an operation, or throws {@link IllegalArgumentException}. */
    public static double nanos(double score, String unit) {
        Double scale = NANOS.get(unit.replace("ops/", "").replace("/op", ""));
        if (scale == null || !(score > 0)) {
            throw new IllegalArgumentException("an entry has no score in a unit of time");
        }
        return unit.startsWith("ops/") ? scale / score : scale * score;
    }
}
