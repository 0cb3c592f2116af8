package org.puzzlebox.benchmarks.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkSpec;
import org.puzzlebox.benchmarks.internal.plan.JmhFlags;
import org.puzzlebox.benchmarks.internal.store.JmhResults;
import org.puzzlebox.benchmarks.internal.store.Redaction;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.internal.text.Printable;

/** What JMH's flags ask to have printed or written. */
final class JmhOutput {
    private final JmhFlags flags;
    private final Console console;
    private final List<String> jvmOptions;
    private final Optional<Path> file;

    /** Makes the files, so that a run that could not write them fails before it starts. */
    JmhOutput(JmhFlags flags, Console console, List<String> jvmOptions) {
        this.jvmOptions = jvmOptions;
        this.flags = flags;
        this.console = console;
        this.file =
                Optional.ofNullable(flags.options().getOutput().orElse(null)).map(Path::of);
        flags.resultFile().ifPresent(path -> write(path, "", StandardOpenOption.APPEND));
        file.ifPresent(path -> write(path, "", StandardOpenOption.TRUNCATE_EXISTING));
    }

    /** Shows what JMH printed, to whoever gave it flags. */
    void log(String text) {
        if (!flags.words().isEmpty() && !text.isBlank()) {
            String safe = Redaction.in(text, jvmOptions);
            file.ifPresentOrElse(path -> write(path, safe + "\n", StandardOpenOption.APPEND), () -> console.say(safe));
        }
    }

    /** Prints our own tables, and adds them to the file of {@code -o}. */
    void print(String text) {
        file.ifPresent(path -> write(path, text, StandardOpenOption.APPEND));
        console.print(text);
    }

    /** Ends with JMH's own summary and result file. */
    void finish(Results results) {
        if (!flags.words().isEmpty() && flags.options().verbosity().orElse(VerboseMode.NORMAL) != VerboseMode.SILENT) {
            log(JmhResults.of(results, ResultFormatType.TEXT));
        }
        flags.resultFile()
                .ifPresent(path -> write(
                        path, JmhResults.of(results, flags.resultFormat()), StandardOpenOption.TRUNCATE_EXISTING));
    }

    private static void write(Path path, String text, StandardOpenOption how) {
        try {
            Files.writeString(path, text, StandardOpenOption.CREATE, how);
        } catch (IOException e) {
            throw new UsageException("Can't write " + path + ": "
                    + (e instanceof NoSuchFileException ? "no such folder" : FileErrors.cause(e)));
        }
    }

    /** Returns JMH's help, or one of its lists. JMH can only print them. */
    static String help(CommandLineOptions options) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        try (PrintStream caught = new PrintStream(text, true, UTF_8)) {
            System.setOut(caught);
            System.setErr(caught);
            if (options.shouldHelp()) {
                options.showHelp();
                caught.println(
                        "\nPatterns match puzzle/workload/solver. The options of `puzzlebox bench`, such as --plugin and --suite, work too.");
            } else if (options.shouldListProfilers()) {
                options.listProfilers();
            } else {
                options.listResultFormats();
            }
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return text.toString(UTF_8);
    }

    /** Lists the rows that would run. */
    static String list(List<BenchmarkSpec<?>> specs, boolean withParams) {
        return specs.stream()
                .flatMap(spec -> spec.field().stream().map(spec::key))
                .map(key -> Printable.of(JmhFlags.path(key)) + "\n"
                        + (withParams
                                ? param("puzzle", key.puzzle())
                                        + param("solver", key.solver())
                                        + param("workload", key.workload())
                                : ""))
                .collect(joining("", "Benchmarks: \n", ""));
    }

    private static String param(String name, String value) {
        return "  param \"" + name + "\" = {" + Printable.of(value) + "}\n";
    }
}
