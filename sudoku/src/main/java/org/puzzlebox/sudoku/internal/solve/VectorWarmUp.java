package org.puzzlebox.sudoku.internal.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.annotations.VisibleForTesting;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.internal.discovery.Vectors;

/**
 * The one place that decides whether the vector code is used: it is, once it has been seen to be fast.
 *
 * <p>Until the optimising compiler has been at it, a sweep is hundreds of times slower than afterwards. So once there
 * has been enough work, one daemon thread loads the vector code and sweeps idle lanes until they are fast, while the
 * searches go on in scalar code. A short run never pays for any of it. On a JVM or processor without such vectors no
 * sweep is ever fast, and the thread gives up.
 */
final class VectorWarmUp {
    /** The work that comes first. A short-lived program may raise it. */
    private static final long DELAY_NANOS = 1_000_000 * Long.getLong("puzzlebox.lanes.delayMillis", 40);

    /**
     * Enough to call for the optimising compiler. It counts calls, so no time would do on a slow or busy machine. A program
     * that lowers the compiler's thresholds may lower this too.
     */
    private static final int EAGER_SWEEPS = Integer.getInteger("puzzlebox.lanes.eagerSweeps", 8000);

    /** The rounds after those, each of which first waits a little longer for the compiler: 45 seconds in all. */
    private static final int PATIENT_ROUNDS = 600;

    private static final long WAIT_STEP_NANOS = 250_000;

    /** After a wait, it takes a few probes to wake the processor's vector units. */
    private static final int PROBES_PER_ROUND = 32;

    /** A lane has to be swept at least as fast as {@link Bands} is on an old processor. */
    private static final long FAST_LANE_NANOS = 150;

    /** A lane that takes this long is not waiting for the vector units, but for the compiler. */
    private static final long HOPELESS_LANE_NANOS = 20 * FAST_LANE_NANOS;

    private static final int SWEEPS_PER_PROBE = 2;

    // Compiled code serves the whole JVM, so all searches keep one account.
    private static final AtomicLong WORK = new AtomicLong();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile @Nullable Module fastVectors;

    private VectorWarmUp() {}

    /** Sends all later searches through the vector code, compiled or not. */
    @VisibleForTesting
    static void skip() {
        fastVectors = Vectors.load().orElseThrow();
    }

    static boolean isDone() {
        return fastVectors != null;
    }

    /** Returns a new sweeper, once the warm-up is done. */
    static Sweeper sweeper() {
        return Sweeper.create(requireNonNull(fastVectors));
    }

    /** Counts time that was spent in scalar code. */
    static void noteWork(long nanos) {
        long work = WORK.addAndGet(nanos);
        if ((work > DELAY_NANOS || Vectors.isLongRun()) && !STARTED.getAndSet(true)) {
            Thread thread = new Thread(VectorWarmUp::run, "puzzlebox vector warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void run() {
        Module vectors = Vectors.load().orElse(null);
        if (vectors != null && becomesFast(Sweeper.create(vectors), LockSupport::parkNanos)) {
            fastVectors = vectors;
        }
    }

    /** Sweeps until that is fast, or until it is clear that it never will be. */
    static boolean becomesFast(Sweeper sweeper, LongConsumer pause) {
        for (int round = -EAGER_SWEEPS / SWEEPS_PER_PROBE; round < PATIENT_ROUNDS; round++) {
            if (round > 0) {
                pause.accept(round * WAIT_STEP_NANOS);
            }
            if (isFast(sweeper)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFast(Sweeper sweeper) {
        long laneSweeps = (long) SWEEPS_PER_PROBE * sweeper.lanes();
        for (int probe = 0; probe < PROBES_PER_ROUND; probe++) {
            long start = System.nanoTime();
            for (int i = 0; i < SWEEPS_PER_PROBE; i++) {
                var unused = sweeper.sweep() + sweeper.bestPair(0);
            }
            long nanos = System.nanoTime() - start;
            if (nanos < laneSweeps * FAST_LANE_NANOS || nanos >= laneSweeps * HOPELESS_LANE_NANOS) {
                return nanos < laneSweeps * FAST_LANE_NANOS;
            }
        }
        return false;
    }
}
