package org.puzzlebox.benchmarks.internal.profile;

import java.util.Comparator;
import org.puzzlebox.Board;

/**
 * A board and a solver's time for it.
 *
 * @param mishap what happened instead of an answer, or an empty string. The time of a timeout is the limit
 */
public record Sample<B extends Board>(B board, long nanos, String mishap, boolean timedOut) {
    /** Puts the slowest first. */
    static <B extends Board> Comparator<Sample<B>> slowestFirst() {
        return Comparator.<Sample<B>>comparingLong(Sample::nanos).reversed();
    }

    /** A pause of the JVM or the machine only ever adds time, so of two timings the shorter is the truer. */
    Sample<B> or(Sample<B> other) {
        return !mishap.isEmpty() || (other.mishap.isEmpty() && nanos <= other.nanos) ? this : other;
    }

    boolean crashed() {
        return !mishap.isEmpty() && !timedOut;
    }
}
