package org.puzzlebox.checker.internal.process;

import com.google.common.collect.Streams;
import java.util.List;

/** A program failed. Its stack trace is that of the user's own code. */
public final class ProgramCrash extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int SIGNALLED = 128;

    /** Takes what happened, and the frames from the innermost out. */
    public ProgramCrash(String what, List<StackTraceElement> frames) {
        super(what);
        setStackTrace(frames.toArray(StackTraceElement[]::new));
    }

    /** Describes a program that has ended too soon, by its status and the last thing that it said. */
    public static ProgramCrash ended(Process process, String said) {
        int status = ProcessTree.exitStatus(process);
        String last = Streams.findLast(said.lines().filter(line -> !line.isBlank()))
                .map(line -> ": " + line.strip())
                .orElse("");
        String how =
                status > SIGNALLED ? "was ended by signal " + (status - SIGNALLED) : "ended with exit status " + status;
        boolean outOfMemory = said.contains("out of memory") || RunningPrograms.IN_THIS_JVM.ranOutOfMemory(process);
        return new ProgramCrash(outOfMemory ? "ran out of memory" : how + last, List.of());
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // The name of this class would mean nothing to the program's author.
    public String toString() {
        return String.valueOf(getMessage());
    }
}
