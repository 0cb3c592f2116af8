package org.puzzlebox.cli.internal.solve;

/**
 * Foresees whether a run will be long enough for vector code to pay for its compilation. That takes a core for most of
 * a second, which a shorter run would rather spend on its boards.
 */
public final class Forecast {
    /** The first boards meet code that is not compiled, so they say little about the rest. */
    private static final long SAMPLE_NANOS = 100_000_000;

    /** A run is long if so much work is still to come. */
    private static final long LONG_RUN_NANOS = 3_000_000_000L;

    /** A pipe or a packed file is expected to hold so many times what it has given. */
    private static final int UNKNOWN_REST = 3;

    private final long inputBytes;
    private final Runnable onLongRun;
    private long doneChars;
    private long workNanos;

    /** Takes the size of the input as far as it is known, and what to do, maybe often, if the run will be long. */
    public Forecast(long inputBytes, Runnable onLongRun) {
        this.inputBytes = inputBytes;
        this.onLongRun = onLongRun;
    }

    /** Notes how long a part of the input took. */
    synchronized void note(long chars, long nanos) {
        doneChars += chars;
        workNanos += nanos;
        long charsToCome = doneChars <= inputBytes ? inputBytes - doneChars : UNKNOWN_REST * doneChars;
        if (workNanos >= SAMPLE_NANOS && (double) workNanos * charsToCome / doneChars >= LONG_RUN_NANOS) {
            onLongRun.run();
        }
    }
}
