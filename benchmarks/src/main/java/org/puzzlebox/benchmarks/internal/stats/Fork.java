package org.puzzlebox.benchmarks.internal.stats;

import java.util.Map;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;

/**
 * What one JVM measured. Its turns share one compilation, so they count as one sample.
 *
 * @param round a row has one fork in each round that it takes part in
 * @param group the forks of one group of a round took turns with each other
 * @param nanos the mean time for a board
 * @param yardstick the mean time of a fixed piece of work, which shows how fast the machine was
 * @param prefixes the mean time for each of the first so many boards, as a multiple of {@code nanos}
 * @param jmh JMH's own result, whose time includes the waits for a core
 */
public record Fork(
        int round, int group, double nanos, double yardstick, Map<Integer, Double> prefixes, BenchmarkResult jmh) {
    /** Returns the mean time for the first so many boards, which are all of this fork's or one of its prefixes. */
    double nanosOn(int boards) {
        return nanos * prefixes.getOrDefault(boards, 1.0);
    }

    /** Returns the log of this time over another of its round. Between groups, the yardstick stands in for the turns. */
    double logOver(Fork other, int boards) {
        double machine = group == other.group ? 1 : yardstick / other.yardstick;
        return Math.log(nanosOn(boards) / other.nanosOn(boards) / machine);
    }

    /** Returns JMH's own time for a board. */
    public double rawNanos() {
        return Scores.nanos(jmh.getPrimaryResult().getScore(), jmh.getScoreUnit()) / batchSize();
    }

    /** Returns the bytes allocated for a board. */
    double bytes() {
        double bytes = 0;
        long operations = 0;
        for (IterationResult turn : jmh.getIterationResults()) {
            long done = turn.getMetadata().getAllOps();
            bytes += done
                    * turn.getRawSecondaryResults().get("gc.alloc.rate.norm").stream()
                            .mapToDouble(result -> result.getScore())
                            .findFirst()
                            .orElse(0);
            operations += done;
        }
        return bytes / operations / batchSize();
    }

    private int batchSize() {
        return jmh.getParams().getMeasurement().getBatchSize();
    }
}
