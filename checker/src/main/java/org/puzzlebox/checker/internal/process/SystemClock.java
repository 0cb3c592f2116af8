package org.puzzlebox.checker.internal.process;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/**
 * The real clock. Between two readings, a solver is charged the CPU time of its busiest thread if any of its threads
 * is computing, and the time on the wall if all of them sleep or are blocked. So load on the machine costs it nothing.
 */
final class SystemClock implements Clock {
    /** A longer gap between readings means that the whole JVM stood still. */
    private static final long LONGEST_GAP_NANOS = 100_000_000;

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public LongSupplier meter() {
        return new Meter();
    }

    /** The solver's threads are those of its group, which the threads that it starts inherit, and its programs. */
    private static final class Meter implements LongSupplier {
        private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

        private final ThreadGroup group = requireNonNull(Thread.currentThread().getThreadGroup());
        private final Map<Long, Long> cpuSoFar = new HashMap<>();
        private long last = System.nanoTime();
        private long total;

        Meter() {
            var unused = getAsLong();
            total = 0;
        }

        @Override
        public synchronized long getAsLong() {
            Thread[] threads = new Thread[group.activeCount() + 1];
            long busiest = 0;
            boolean computing = false;
            for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
                long id = threads[i].getId();
                long cpu = THREADS.isThreadCpuTimeSupported() ? THREADS.getThreadCpuTime(id) : -1;
                ThreadInfo info = THREADS.getThreadInfo(id);
                if (cpu >= 0 && info != null) {
                    busiest = Math.max(busiest, cpu - requireNonNullElse(cpuSoFar.put(id, cpu), 0L));
                    computing |= info.getThreadState() == Thread.State.RUNNABLE && !info.isInNative();
                }
            }
            // The threads' ids are positive, so those of programs are kept apart.
            for (RunningPrograms.State program : RunningPrograms.IN_THIS_JVM.states()) {
                long before = requireNonNullElse(cpuSoFar.put(-program.pid(), program.cpuNanos()), 0L);
                busiest = Math.max(busiest, program.cpuNanos() - before);
                computing |= program.computing();
            }
            long now = System.nanoTime();
            total += computing ? busiest : Math.max(busiest, Math.min(now - last, LONGEST_GAP_NANOS));
            last = now;
            return total;
        }
    }
}
