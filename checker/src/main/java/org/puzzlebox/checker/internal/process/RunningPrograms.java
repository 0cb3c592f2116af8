package org.puzzlebox.checker.internal.process;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;

/** The programs that were started as solvers. Their time counts as a solver's own, and their memory is limited. */
final class RunningPrograms {
    static final RunningPrograms IN_THIS_JVM = new RunningPrograms(ProcessProbe.ofThisSystem(), System::nanoTime);

    /** A program may be a script that starts the real one. Looking for descendants reads the whole table of processes. */
    private static final long DESCENDANTS_NANOS = 250_000_000;

    /** Where the system does not say whether a process waits for a core, it may for so long after it last had one. */
    private static final long PATIENCE_NANOS = 2_000_000_000;

    private final ProcessProbe probe;
    private final LongSupplier wall;
    private final Map<Process, Watch> watches = new HashMap<>();
    private final Set<Process> overLimit = Collections.newSetFromMap(new WeakHashMap<>());

    /**
     * What one process is doing.
     *
     * @param computing whether it runs, or waits for a core
     */
    record State(long pid, long cpuNanos, boolean computing) {}

    RunningPrograms(ProcessProbe probe, LongSupplier wall) {
        this.probe = probe;
        this.wall = wall;
    }

    synchronized void watch(Process process, long mostBytes) {
        watches.keySet().removeIf(each -> !each.isAlive());
        watches.put(process, new Watch(process, mostBytes));
    }

    /** Returns the state of each program and of its descendants, and ends a program that has too much memory. */
    synchronized List<State> states() {
        watches.keySet().removeIf(each -> !each.isAlive());
        List<State> states = new ArrayList<>();
        for (Watch watch : watches.values()) {
            states.addAll(watch.states(wall.getAsLong()));
        }
        return states;
    }

    /** Returns whether a program was ended for its memory. */
    synchronized boolean ranOutOfMemory(Process process) {
        return overLimit.contains(process);
    }

    /** The last readings of one program. */
    private final class Watch {
        private final Process process;
        private final long mostBytes;
        private List<ProcessHandle> descendants = List.of();
        private List<State> states;
        private long listedAt = wall.getAsLong();
        private long readAt = listedAt;
        private long progressAt = listedAt;
        private long cpuNanos;

        Watch(Process process, long mostBytes) {
            this.process = process;
            this.mostBytes = mostBytes;
            this.states = List.of(new State(process.pid(), 0, true));
        }

        List<State> states(long now) {
            if (now - listedAt >= DESCENDANTS_NANOS) {
                descendants = process.descendants().toList();
                listedAt = now;
            }
            if (now - readAt >= probe.interval.toNanos()) {
                read(now);
                readAt = now;
            }
            return states;
        }

        private void read(long now) {
            Map<Long, ProcessProbe.Usage> usages = new HashMap<>();
            for (ProcessHandle each : Iterables.concat(List.of(process.toHandle()), descendants)) {
                try {
                    usages.put(each.pid(), probe.read(each));
                } catch (IOException e) {
                    // It has just ended.
                }
            }
            long cpu = usages.values().stream()
                    .mapToLong(ProcessProbe.Usage::cpuNanos)
                    .sum();
            progressAt = cpu == cpuNanos ? progressAt : now;
            cpuNanos = cpu;
            states = usages.entrySet().stream()
                    .map(each -> new State(
                            each.getKey(),
                            each.getValue().cpuNanos(),
                            switch (each.getValue().activity()) {
                                case RUNNABLE -> true;
                                case ASLEEP -> false;
                                case UNKNOWN -> now - progressAt < PATIENCE_NANOS;
                            }))
                    .toList();
            if (usages.values().stream()
                            .mapToLong(ProcessProbe.Usage::residentBytes)
                            .sum()
                    > mostBytes) {
                overLimit.add(process);
                ProcessTree.end(process.toHandle());
            }
        }
    }
}
