package org.puzzlebox.benchmarks.internal.fork;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * Tells when a fork's warm-up has been long enough, which for one solver is a tenth of a second and for another ten times
 * that. A solver is warm once it has run for a while without giving the JIT anything to do.
 */
final class JitWatch {
    private static final long QUIET_NANOS = 100_000_000;
    private static final long MOST_NANOS = 3_000_000_000L;

    /** Some systems count a process's CPU time in ticks of 10 ms, so less than this may be nothing. */
    private static final long NOISE_NANOS = 15_000_000;

    private static final Duration REST = Duration.ofMillis(30);
    private static final int MOST_RESTS = 600;

    private long backgroundSoFar;
    private long solverSoFar;
    private long quietNanos;
    private int rests;

    /** Looks back on a stretch of the solver's work. If the JIT is busy, this waits for it, which leaves it the core. */
    void endStretch(CallTimer<?> timer) {
        long stretch = timer.warmUpNanos() - solverSoFar;
        solverSoFar += stretch;
        boolean busy = backgroundSince(timer) > Math.max(NOISE_NANOS, stretch / 10);
        quietNanos = busy ? 0 : quietNanos + stretch;
        while (busy && rests++ < MOST_RESTS) {
            Uninterruptibles.sleepUninterruptibly(REST);
            busy = backgroundSince(timer) > NOISE_NANOS / 3;
        }
    }

    /** Returns whether more warm-up would change nothing, or would take too long. */
    boolean isDone() {
        return quietNanos >= QUIET_NANOS || solverSoFar >= MOST_NANOS;
    }

    /** Returns the CPU time that other threads than the solver's have taken since the last call. It is mostly the JIT's. */
    private long backgroundSince(CallTimer<?> timer) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = backgroundSoFar;
        backgroundSoFar = ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElse(Duration.ZERO)
                        .toNanos()
                - threads.getThreadCpuTime(timer.threadId())
                - threads.getCurrentThreadCpuTime();
        return backgroundSoFar - before;
    }
}
