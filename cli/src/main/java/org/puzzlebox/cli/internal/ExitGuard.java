package org.puzzlebox.cli.internal;

import java.util.Arrays;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** Keeps a solver's {@code System.exit(0)} from passing for success. puzzlebox itself never calls it. */
public final class ExitGuard {
    private ExitGuard() {}

    /** Watches for the rest of this JVM's life. */
    public static void install(Console console) {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                // A signal ends the JVM without going through Runtime.exit.
                boolean called = Thread.getAllStackTraces().values().stream()
                        .flatMap(Arrays::stream)
                        .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                && frame.getMethodName().equals("exit"));
                if (called) {
                    console.say(
                            "A plug-in called System.exit, so the run is incomplete. `puzzlebox check` finds the board.");
                    Runtime.getRuntime().halt(ExitStatus.FAILED);
                }
            }
        });
    }
}
