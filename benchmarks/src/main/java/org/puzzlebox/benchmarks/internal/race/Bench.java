package org.puzzlebox.benchmarks.internal.race;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Stack;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.puzzlebox.benchmarks.internal.report.Format;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.report.StoredRun;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.run.Scratch;
import org.puzzlebox.internal.discovery.ChoiceException;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The program behind both {@code puzzlebox bench} and {@code benchmarks.jar}, and its options. */
public final class Bench {
    @CommandLine.Mixin
    RaceOptions race = new RaceOptions();

    @Option(
            names = "--suite",
            paramLabel = "FILE",
            description = "Races to run, with the arguments of one bench to a line.")
    @Nullable
    Path suite;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: a new folder in puzzlebox-results.")
    @Nullable
    Path out;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "An earlier results.json. Exits 1 if a row is slower beyond the threshold.")
    @Nullable
    Path baseline;

    @Option(names = "--format", paramLabel = "text|markdown|csv", description = "Default: text.")
    Format format = Format.TEXT;

    @Option(
            names = "--jmh",
            paramLabel = "'FLAGS'",
            parameterConsumer = AnyWord.class,
            description = "JMH's own flags and patterns.")
    String jmh = "";

    /** Takes a value that looks like an option. */
    static final class AnyWord implements CommandLine.IParameterConsumer {
        @Override
        public void consumeParameters(
                Stack<String> words, CommandLine.Model.ArgSpec option, CommandLine.Model.CommandSpec command) {
            if (words.isEmpty()) {
                throw new CommandLine.ParameterException(
                        command.commandLine(), "Missing required parameter for option '--jmh'");
            }
            option.setValue(option.<String>getValue() + " " + words.pop());
        }
    }

    /** For picocli. */
    public Bench() {}

    /**
     * Runs the races, and returns the exit status.
     *
     * @param moreFlags for JMH, besides those of {@code --jmh}
     * @param command what the user typed, for the record
     */
    public int run(List<Path> plugins, List<String> moreFlags, Console console, String command) throws IOException {
        JmhFlags flags = new JmhFlags(
                Stream.concat(Shell.words(jmh).stream(), moreFlags.stream()).toList());
        CommandLineOptions options = flags.options();
        if (options.shouldHelp() || options.shouldListProfilers() || options.shouldListResultFormats()) {
            console.print(JmhOutput.help(options));
            return Exit.OK;
        }
        race.plugins = plugins;
        Optional<StoredRun> earlier = Optional.ofNullable(baseline).map(StoredRun::read);
        try (Scratch scratch = new Scratch()) {
            Programme programme = new Programme(lines(), flags, console, scratch::path);
            if (options.shouldList() || options.shouldListWithParams()) {
                console.print(JmhOutput.list(programme.events(), options.shouldListWithParams()));
                return programme.status();
            }
            return new Meeting(programme, flags, console, format)
                    .run(command, race, ResultFolder.create(Optional.ofNullable(out)), earlier);
        }
    }

    private List<RaceOptions> lines() {
        if (suite != null
                && Stream.of(race.puzzles, race.solvers, race.workloads, race.inputs, race.against)
                        .anyMatch(given -> !given.isEmpty())) {
            throw new ChoiceException(
                    "With --suite, the puzzles, --solver, --workload, --input and --against belong on the suite's lines.");
        }
        return suite == null ? List.of(race) : SuiteFile.read(suite, race);
    }
}
