package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.process.Executables;
import org.puzzlebox.checker.internal.process.ProcessTree;

/** Finds and runs the user's own compilers and interpreters. */
final class ExternalTools {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int MOST_OUTPUT = 1 << 16;

    /** What a tool printed, and whether it succeeded. */
    record Result(boolean ok, String output) {}

    private ExternalTools() {}

    /**
     * Returns the program that a setting names, or else the first of the usual ones that is on the {@code PATH}.
     *
     * @param setting the end of the variable's name, and in lower case that of a system property that comes before it
     */
    static Path require(String setting, String install, String... usual) {
        String variable = "PUZZLEBOX_" + setting;
        String chosen = System.getProperty(
                "puzzlebox." + Ascii.toLowerCase(setting), Strings.nullToEmpty(System.getenv(variable)));
        List<String> names = chosen.isEmpty() ? List.of(usual) : List.of(chosen);
        return names.stream()
                .flatMap(name -> Executables.find(name, Path.of("")).stream())
                .findFirst()
                .orElseThrow(() -> new BuildException("found no " + String.join(" or ", names) + ". Install " + install
                        + ", or set " + variable + " to its program"));
    }

    static Result run(List<String> command, Path scratch) throws IOException {
        Path log = Files.createTempFile(scratch, "tool", ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.getOutputStream().close();
        if (!ProcessTree.awaitExit(process, PATIENCE)) {
            ProcessTree.end(process.toHandle());
            String why = Thread.currentThread().isInterrupted()
                    ? " was interrupted"
                    : " has not finished after " + Durations.text(PATIENCE);
            throw new BuildException(command.get(0) + why);
        }
        try (InputStream in = Files.newInputStream(log)) {
            return new Result(process.exitValue() == 0, new String(in.readNBytes(MOST_OUTPUT), UTF_8));
        }
    }
}
