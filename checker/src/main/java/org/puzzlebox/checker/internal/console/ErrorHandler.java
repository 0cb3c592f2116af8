package org.puzzlebox.checker.internal.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Printable;

/** Turns whatever a command throws into a message and an exit status. */
public final class ErrorHandler {
    private ErrorHandler() {}

    /**
     * Reports a failure, and returns the exit status.
     *
     * @param help the command that shows the help
     */
    public static int report(Throwable thrown, Console console, String help) {
        if (thrown instanceof Arguments.SyntaxException) {
            console.say(thrown.getMessage() + "\nSee `" + help + "`.");
        } else if (thrown instanceof UsageException
                || thrown instanceof EnvironmentException
                || thrown instanceof InvalidPathException) {
            console.say(String.valueOf(thrown.getMessage()));
        } else if (thrown instanceof Console.OutputException) {
            console.say("Can't write the output: " + thrown.getMessage());
        } else if (thrown instanceof UncheckedIOException unchecked) {
            return report(requireNonNull(unchecked.getCause()), console, help);
        } else if (thrown instanceof IOException cause) {
            console.say((cause instanceof FileSystemException file ? file.getFile() : "Can't go on") + ": "
                    + FileErrors.cause(cause));
        } else {
            console.say(describeCrash(thrown));
            return ExitStatus.FAILED;
        }
        return ExitStatus.BAD_INPUT;
    }

    private static String describeCrash(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return "Out of memory. Give the JVM more, as in JAVA_OPTS=-Xmx2g.";
        }
        String place = Arrays.stream(thrown.getStackTrace())
                .findFirst()
                .map(frame -> " in " + frame)
                .orElse("");
        return "A puzzle or solver failed" + place + ": " + Printable.of(thrown.toString());
    }
}
