package org.puzzlebox.benchmarks.internal.fork;

import java.io.Serializable;
import java.util.Map;

/** What a fork tells the process that started it. It then waits for a {@link ForkConfig} or a {@link Go}. */
public sealed interface Signal extends Serializable {
    /** The fork has started, and no code of its solver has run. */
    record Started(long pid) implements Signal {}

    /** The fork has warmed up or had a turn, and wants another. */
    record Ready() implements Signal {}

    /**
     * The fork has had its last turn.
     *
     * @param nanos the mean time for a board
     * @param yardstick the mean time of the {@link Yardstick}
     * @param prefixes the mean time for each of the first so many boards, as a multiple of {@code nanos}
     */
    record Finished(double nanos, double yardstick, Map<Integer, Double> prefixes) implements Signal {}

    /** Lets a fork have its next turn, or end. */
    record Go() implements Serializable {}
}
