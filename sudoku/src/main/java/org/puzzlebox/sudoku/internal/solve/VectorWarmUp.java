package org.puzzlebox.sudoku.internal.solve;

import com.google.common.annotations.VisibleForTesting;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Gets the vector code compiled while scalar code does the real work.
 *
 * <p>Until the optimising compiler has been at it, a sweep is hundreds of times slower than afterwards. So idle lanes
 * are swept for a share of the time that real work took, until a sweep is fast. A short run never pays for any of it.
 */
final class VectorWarmUp {
    private static final long WORTHWHILE_NANOS = 40_000_000;
    private static final long FAST_SWEEP_NANOS = 2_000;
    private static final int PROBE = 4;

    /** The time that may be spent. Compiled code serves the whole JVM, so all instances save up together. */
    private static final AtomicLong CREDIT = new AtomicLong(-WORTHWHILE_NANOS / 2);

    private static volatile boolean done;

    private final int[] survey = new int[6];
    private @Nullable Sweeper sweeper;

    /** Sends all later batches through the vector code, compiled or not. */
    @VisibleForTesting
    static void skip() {
        done = true;
    }

    boolean isDone() {
        return done;
    }

    Sweeper sweeper() {
        if (sweeper == null) {
            sweeper = Sweeper.create();
        }
        return sweeper;
    }

    void spendShareOf(long workNanos) {
        long credit = CREDIT.addAndGet(workNanos / 2);
        while (credit > 0 && !done) {
            long start = System.nanoTime();
            for (int i = 0; i < PROBE; i++) {
                var unused = sweeper().sweep();
                sweeper().survey(0, survey);
            }
            long took = System.nanoTime() - start;
            credit = CREDIT.addAndGet(-took);
            if (took < PROBE * FAST_SWEEP_NANOS) {
                done = true;
            }
        }
    }
}
