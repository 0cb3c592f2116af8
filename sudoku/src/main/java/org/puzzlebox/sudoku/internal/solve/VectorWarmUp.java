package org.puzzlebox.sudoku.internal.solve;

import com.google.common.annotations.VisibleForTesting;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The one place that decides whether the vector code is used: it is, once it has been seen to be fast.
 *
 * <p>Until the optimising compiler has been at it, a sweep is hundreds of times slower than afterwards. So idle lanes
 * are swept for a share of the time that scalar code spends on the real work. A short run never pays for any of it.
 * On a JVM or processor without such vectors no sweep is ever fast, and the share soon falls to almost nothing.
 */
final class VectorWarmUp {
    /** The work that comes first, or a negative number to do without vectors. A short-lived program may raise it. */
    static final long DELAY_NANOS = 1_000_000 * Long.getLong("puzzlebox.lanes.delayMillis", 40);

    /** Enough to call for the optimising compiler. It counts calls, so no time would do on a slow or busy machine. */
    private static final long EAGER_SWEEPS = 8000;

    /** A lane has to be swept at least as fast as {@link Bands} is on an old processor. */
    private static final long FAST_LANE_NANOS = 150;

    private static final int PROBE = 4;

    // Compiled code serves the whole JVM, so all instances keep one account. The delay is its opening debt.
    private static final AtomicLong CREDIT = new AtomicLong(-allowance(DELAY_NANOS, 0));
    private static final AtomicLong SWEEPS = new AtomicLong();
    private static volatile boolean done;

    private final int[] survey = new int[6];
    private @Nullable Sweeper sweeper;

    /** Sends all later searches through the vector code, compiled or not. */
    @VisibleForTesting
    static void skip() {
        done = true;
    }

    /** Returns the time for warming up that some work earns, after so many idle sweeps. */
    static long allowance(long workNanos, long sweeps) {
        return workNanos / (sweeps < EAGER_SWEEPS ? 2 : 100);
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
        if (DELAY_NANOS < 0) {
            return;
        }
        CREDIT.addAndGet(allowance(workNanos, SWEEPS.get()));
        while (CREDIT.get() > 0 && !done) {
            long start = System.nanoTime();
            for (int i = 0; i < PROBE; i++) {
                var unused = sweeper().sweep();
                sweeper().survey(0, survey);
            }
            long took = System.nanoTime() - start;
            CREDIT.addAndGet(-took);
            SWEEPS.addAndGet(PROBE);
            if (took < PROBE * FAST_LANE_NANOS * sweeper().lanes()) {
                done = true;
            }
        }
    }
}
