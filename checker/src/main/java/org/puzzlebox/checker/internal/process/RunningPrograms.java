package org.puzzlebox.checker.internal.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The programs that this JVM has started as solvers, so that their time can count as a solver's own. */
final class RunningPrograms {
    private static final Set<Process> ALL = ConcurrentHashMap.newKeySet();

    /** Linux counts CPU time in hundredths of a second. */
    private static final long TICK_NANOS = 10_000_000;

    /**
     * What a program is doing.
     *
     * @param computing whether it runs, or waits for a core
     */
    record State(long pid, long cpuNanos, boolean computing) {}

    private RunningPrograms() {}

    static Process watch(Process process) {
        ALL.removeIf(each -> !each.isAlive());
        ALL.add(process);
        return process;
    }

    /** Returns the state of each program, where the system shows it. */
    static List<State> states() {
        List<State> states = new ArrayList<>();
        for (Process process : List.copyOf(ALL)) {
            try {
                String stat = Files.readString(Path.of("/proc", Long.toString(process.pid()), "stat"), ISO_8859_1);
                List<String> fields = Splitter.on(' ').splitToList(stat.substring(stat.lastIndexOf(')') + 2));
                long ticks = Long.parseLong(fields.get(11)) + Long.parseLong(fields.get(12));
                states.add(new State(
                        process.pid(), ticks * TICK_NANOS, fields.get(0).equals("R")));
            } catch (IOException endedOrNotLinux) {
                ALL.remove(process);
            }
        }
        return states;
    }
}
