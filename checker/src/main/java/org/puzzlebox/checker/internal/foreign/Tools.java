package org.puzzlebox.checker.internal.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.internal.discovery.ChoiceException;

/** Finds and runs the user's own compilers and interpreters. */
public final class Tools {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int MOST_OUTPUT = 1 << 16;

    /** What a tool printed, and whether it succeeded. */
    record Result(boolean ok, String output) {}

    private Tools() {}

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
                .flatMap(name -> find(name, Path.of("")).stream())
                .findFirst()
                .orElseThrow(() -> new ChoiceException("found no " + String.join(" or ", names) + ". Install " + install
                        + ", or set " + variable + " to its program"));
    }

    /** Returns the program that a shell would run for a word, in a folder. */
    public static Optional<Path> find(String word, Path folder) {
        Stream<Path> places = word.contains("/") || word.contains(File.separator)
                ? Stream.of(folder)
                : Splitter.on(File.pathSeparatorChar)
                        .omitEmptyStrings()
                        .splitToStream(Strings.nullToEmpty(System.getenv("PATH")))
                        .map(Path::of);
        return places.flatMap(place -> Stream.of(word, word + ".exe").map(place::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toAbsolutePath)
                .findFirst();
    }

    static Result run(List<String> command, Path scratch) throws IOException {
        Path log = Files.createTempFile(scratch, "tool", ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.getOutputStream().close();
        if (!endsInTime(process)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            String why = Thread.currentThread().isInterrupted()
                    ? " was interrupted"
                    : " has not finished after " + Durations.text(PATIENCE);
            throw new ChoiceException(command.get(0) + why);
        }
        try (InputStream in = Files.newInputStream(log)) {
            return new Result(process.exitValue() == 0, new String(in.readNBytes(MOST_OUTPUT), UTF_8));
        }
    }

    /** {@link Process#onExit} won't do: it needs a thread of the common pool, and all of those may be waiting here. */
    private static boolean endsInTime(Process process) {
        try {
            return process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
