package org.puzzlebox.cli;

import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.cli.internal.ExitGuard;
import org.puzzlebox.cli.internal.PuzzleboxCommand;

/** The {@code puzzlebox} command. */
public final class Main {
    private Main() {}

    /** Runs a command, and ends the JVM with its status. */
    public static void main(String[] args) {
        Console console = Console.takeOver();
        ExitGuard.install(console);
        int status = PuzzleboxCommand.run(console, args);
        AtExit.now();
        // Halting skips the hooks that a plug-in puzzle registers, and the threads that it leaves running.
        Runtime.getRuntime().halt(status);
    }
}
