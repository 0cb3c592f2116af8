package org.puzzlebox.checker.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Ends a process together with all that it started. */
public final class Family {
    /** The variable that marks a child, and so whatever it starts, even after the process between them has gone. */
    static final String MARK = "PUZZLEBOX_FAMILY";

    private Family() {}

    /** Ends a process and its descendants. The current process is left for its caller to halt. */
    public static void end(ProcessHandle process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        if (!process.equals(ProcessHandle.current())) {
            process.destroyForcibly();
        }
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /** Does the same, and also ends the other processes with a mark, where the system shows it. */
    static void end(ProcessHandle root, String mark) {
        end(root);
        ProcessHandle.allProcesses()
                .filter(process -> !process.equals(ProcessHandle.current()) && has(process, mark))
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static boolean has(ProcessHandle process, String mark) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "environ"), ISO_8859_1)
                    .contains(MARK + "=" + mark + "\0");
        } catch (IOException notOurs) {
            return false;
        }
    }
}
