package org.puzzlebox.benchmarks.internal;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.function.LongPredicate;

/**
 * Runs a solver until the JIT has nothing more to do for it.
 *
 * <p>The solver runs in short bursts, and rests while the compiler works off what a burst has asked for. That leaves the
 * cores to the compilers of all forks. Only the solver's own time counts, so load costs it no warm-up.
 */
final class WarmUp {
    private static final long BURST_NANOS = 40_000_000;
    private static final int QUIET_BURSTS = 4;

    /** The process's CPU time comes in ticks of 10 ms, so less than this may be nothing. */
    private static final long NOISE_NANOS = 15_000_000;

    private static final Duration REST = Duration.ofMillis(50);
    private static final int MOST_RESTS = 600;

    /** One call of the solver, timed by the clock that the warm-up is given. */
    interface Call {
        void run() throws IOException;
    }

    private WarmUp() {}

    /**
     * Returns the mean nanoseconds of a call in the quickest burst, or 0 if the limit allows none. A single call won't
     * do: the kernel's count of a wait can be over by microseconds, which is all of a short call.
     */
    static double run(Call call, CoreWait clock, long mostNanos) throws IOException {
        double quickest = 0;
        long spent = 0;
        int rests = 0;
        for (int quiet = 0; quiet < QUIET_BURSTS && spent < mostNanos; ) {
            long before = backgroundNanos();
            clock.reset();
            long burst = 0;
            long calls = 0;
            long start = clock.now();
            while (burst < BURST_NANOS) {
                call.run();
                calls++;
                burst = (long) ((clock.now() - start) * clock.ownShare());
            }
            double mean = (double) clock.ownNanos() / calls;
            quickest = quickest == 0 ? mean : Math.min(quickest, mean);
            spent += burst;
            long after = backgroundNanos();
            boolean compiling = after - before > Math.max(NOISE_NANOS, burst / 10);
            quiet = compiling ? 0 : quiet + (int) (burst / BURST_NANOS);
            while (compiling && rests++ < MOST_RESTS) {
                Uninterruptibles.sleepUninterruptibly(REST);
                before = after;
                after = backgroundNanos();
                compiling = after - before > NOISE_NANOS / 3;
            }
        }
        return quickest;
    }

    /** Returns the CPU time of the JVM's own threads, which is mostly the compilers'. */
    private static long backgroundNanos() {
        return ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElse(Duration.ZERO)
                        .toNanos()
                - cpuOfThreads(id -> true);
    }

    /** Returns the CPU time of some of the threads that run Java code. */
    static long cpuOfThreads(LongPredicate ids) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long nanos = 0;
        for (long id : threads.getAllThreadIds()) {
            nanos += ids.test(id) ? Math.max(0, threads.getThreadCpuTime(id)) : 0;
        }
        return nanos;
    }
}
