package org.puzzlebox.benchmarks.internal.stats;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one JVM measured. Its slices share one compilation, so they count as one sample.
 *
 * @param heat forks of one heat took turns with each other
 * @param recall how many times faster a board was solved again than at first sight
 */
public record Fork(int heat, List<Slice> slices, double recall) implements Serializable {
    /** Returns the mean time for a board. */
    public double nanos() {
        return slices.stream().mapToDouble(Slice::nanos).average().orElseThrow();
    }

    /** Returns the mean time of the yardstick. */
    public double yardstick() {
        return slices.stream().mapToDouble(Slice::yardstick).average().orElseThrow();
    }

    /**
     * Returns the log of this fork's time over another's of its heat, for each stretch of the heat. A slow row has
     * fewer turns, evenly spread, so each of those is paired with the other's turns around it.
     */
    double[] pairedWith(Fork other) {
        int pairs = Math.min(slices.size(), other.slices.size());
        return IntStream.range(0, pairs)
                .mapToDouble(i -> Math.log(stretch(i, pairs) / other.stretch(i, pairs)))
                .toArray();
    }

    private double stretch(int index, int of) {
        return new Fork(heat, slices.subList(index * slices.size() / of, (index + 1) * slices.size() / of), recall)
                .nanos();
    }
}
