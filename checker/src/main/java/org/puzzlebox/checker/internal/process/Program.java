package org.puzzlebox.checker.internal.process;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.puzzlebox.checker.internal.console.FileErrors;

/**
 * How to start a solver that is not on the JVM.
 *
 * @param variables are added to its environment
 * @param folder where it works; empty for that of the JVM that starts it
 * @param mostBytes the memory that it may use while a time limit holds. Not every system lets it limit itself
 */
public record Program(List<String> command, Map<String, String> variables, String folder, long mostBytes)
        implements Serializable {
    /** Starts the program, after a say in its streams. */
    public Process start(UnaryOperator<ProcessBuilder> streams) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.isEmpty() ? null : new File(folder));
        builder.environment().putAll(variables);
        try {
            Process process = streams.apply(builder).start();
            RunningPrograms.IN_THIS_JVM.watch(process, mostBytes);
            return process;
        } catch (IOException e) {
            throw new ProgramCrash("can't start " + command.get(0) + ": " + FileErrors.cause(e), List.of());
        }
    }
}
