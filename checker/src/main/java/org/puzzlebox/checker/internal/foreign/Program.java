package org.puzzlebox.checker.internal.foreign;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.puzzlebox.checker.internal.console.FileFault;

/**
 * How to start a solver that is not on the JVM.
 *
 * @param language with its version and flags, for people to read
 * @param variables are added to its environment
 * @param folder where it works; empty for that of the JVM that starts it
 * @param file what its stack traces call the user's source; empty for a program that reads and writes lines
 */
public record Program(
        String language, List<String> command, Map<String, String> variables, String folder, String file) {
    /** Starts the program, after a say in its streams. */
    public Process start(UnaryOperator<ProcessBuilder> streams) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.isEmpty() ? null : new File(folder));
        builder.environment().putAll(variables);
        try {
            return Running.watch(streams.apply(builder).start());
        } catch (IOException e) {
            throw new ProgramCrash("can't start " + command.get(0) + ": " + FileFault.cause(e), List.of());
        }
    }
}
