package org.puzzlebox.checker.internal.process;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.puzzlebox.SearchInterruptedException;

/** Ends processes, and waits for them. */
public final class ProcessTree {
    private ProcessTree() {}

    /** Ends a process and its descendants. The current process is left for its caller to halt. */
    public static void end(ProcessHandle process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        if (!process.equals(ProcessHandle.current())) {
            process.destroyForcibly();
        }
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /**
     * Waits for a process, and returns whether it has ended. An interrupt ends the wait, and stays set.
     *
     * <p>{@link Process#onExit} won't do: it needs a thread of the common pool, and all of those may be waiting here.
     */
    public static boolean awaitExit(Process process, Duration patience) {
        try {
            return process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return !process.isAlive();
        }
    }

    /** Waits for a process however long it takes, and returns its exit status. An interrupt ends the current search. */
    public static int exitStatus(Process process) {
        while (!awaitExit(process, Duration.ofDays(1))) {
            SearchInterruptedException.throwIfInterrupted();
        }
        return process.exitValue();
    }
}
