package org.puzzlebox.benchmarks.internal;

import java.io.Serializable;
import org.puzzlebox.benchmarks.internal.stats.Slice;

/** What a fork tells its host. It then waits for a {@link Briefing} or a {@link Go}. */
public sealed interface Signal extends Serializable {
    /** The fork has started, and no code of its solver has run. */
    record Started(long pid) implements Signal {}

    /**
     * The fork has warmed up.
     *
     * @param passNanos about how long a pass takes now; 0 if that is not known
     * @param recall see {@link Recall#speedUp}
     */
    record Warm(double passNanos, double recall) implements Signal {}

    /** The fork has had its turn. */
    record Ran(Slice slice) implements Signal {}

    /** Lets a fork have its next turn, or end. */
    record Go() implements Serializable {}
}
