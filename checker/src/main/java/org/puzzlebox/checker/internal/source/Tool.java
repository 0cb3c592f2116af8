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
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.process.Executables;
import org.puzzlebox.checker.internal.process.ProcessTree;

/**
 * One of the user's own compilers or interpreters.
 *
 * @param command starts it
 * @param about what it said when it was asked for its version
 */
record Tool(List<String> command, String about) {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int MOST_OUTPUT = 1 << 16;
    private static final Pattern VERSION = Pattern.compile("(?<![\\w.-]{2})\\d+\\.\\d+(\\.\\d+)?");

    /** A folder of solutions asks each program only once. */
    private static final Map<List<String>, Result> ANSWERS = new ConcurrentHashMap<>();

    /** What a tool printed, and whether it succeeded. */
    record Result(boolean ok, String output) {}

    /**
     * How to find a tool.
     *
     * @param setting the end of the name of the variable that chooses it, and in lower case that of a system property
     * @param install what the user needs if there is none
     * @param usual the commands that it goes by, on any system
     * @param question the arguments that have it tell its version
     * @param answer how the answer of the right tool starts. A {@code python} may be of either version, or only an
     *     advertisement for one
     */
    record Search(String setting, String install, List<String> usual, List<String> question, String answer) {
        /** Returns the command that the setting names, or else the first usual one that answers. Throws {@link BuildException}. */
        Tool find(Path scratch) {
            String variable = "PUZZLEBOX_" + setting;
            String chosen = System.getProperty(
                    "puzzlebox." + Ascii.toLowerCase(setting), Strings.nullToEmpty(System.getenv(variable)));
            List<String> lines = chosen.isBlank() ? usual : List.of(chosen);
            return lines.stream()
                    .flatMap(line -> commandOf(line).flatMap(command -> ask(command, scratch)).stream())
                    .findFirst()
                    .orElseThrow(() -> new BuildException("found no " + install + " (tried " + String.join(", ", lines)
                            + "). Install " + install + ", or set " + variable + " to its program"));
        }

        private Optional<Tool> ask(List<String> command, Path scratch) {
            Result said = ANSWERS.computeIfAbsent(concat(command, question), words -> run(words, scratch));
            return said.ok && said.output.lines().anyMatch(line -> line.startsWith(answer))
                    ? Optional.of(new Tool(command, said.output))
                    : Optional.empty();
        }
    }

    /** A line is a program's path, which may have spaces, or else a program and its options. */
    private static Optional<List<String>> commandOf(String line) {
        List<String> words = Executables.find(line, Path.of("")).isPresent() ? List.of(line) : Shell.words(line);
        return words.stream()
                .findFirst()
                .flatMap(first -> Executables.find(first, Path.of("")))
                .map(program -> concat(List.of(program.toString()), words.subList(1, words.size())));
    }

    /** Returns its version, such as {@code 3.11.7}. */
    String version() {
        return VERSION.matcher(about)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("of unknown version");
    }

    /** Returns its command with some arguments. */
    List<String> with(List<String> arguments) {
        return concat(command, arguments);
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Runs a command to its end, or throws {@link BuildException}. */
    static Result run(List<String> command, Path scratch) {
        try {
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
        } catch (IOException e) {
            return new Result(false, FileErrors.cause(e));
        }
    }
}
