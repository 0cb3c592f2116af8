package org.puzzlebox.cli;

import org.puzzlebox.cli.internal.Console;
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
        // Halting skips the hooks that solutions register to write files, and the threads that they leave running.
        Runtime.getRuntime().halt(status);
    }
}
