package org.puzzlebox.benchmarks.internal.run;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.puzzlebox.Style;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkPlan;
import org.puzzlebox.benchmarks.internal.plan.JmhFlags;
import org.puzzlebox.benchmarks.internal.plan.RaceOptions;
import org.puzzlebox.benchmarks.internal.report.Format;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.store.StoredRun;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Shell;

/** The program behind both {@code puzzlebox bench} and {@code benchmarks.jar}, and its options. */
public final class Bench {
    private static final Flag SUITE =
            Flag.once("--suite", "FILE", "Races to run, with the arguments of one bench to a line.");
    private static final Flag OUT = Flag.once("--out", "DIR", "Default: a new folder in puzzlebox-results.");
    private static final Flag BASELINE = Flag.once(
            "--baseline", "FILE", "An earlier results.json. Exits 1 if a row is slower beyond the threshold.");
    private static final Flag FORMAT = Flag.once("--format", "text|markdown|csv", "Default: text.");
    private static final Flag JMH = new Flag("--jmh", "'FLAGS'", Flag.Kind.VERBATIM, "JMH's own flags and patterns.");

    /** The options, but for those that name plug-ins. */
    public static final ImmutableList<Flag> FLAGS = ImmutableList.<Flag>builder()
            .addAll(RaceOptions.FLAGS)
            .add(SUITE, OUT, BASELINE, FORMAT, JMH)
            .build();

    private final RaceOptions race;
    private final Optional<Path> suite;
    private final Optional<Path> out;
    private final Optional<Path> baseline;
    private final Format format;
    private final String jmh;

    /** Reads the options. */
    public Bench(Arguments given) {
        race = new RaceOptions(given);
        suite = given.text(SUITE).map(Path::of);
        out = given.text(OUT).map(Path::of);
        baseline = given.text(BASELINE).map(Path::of);
        format = given.choice(FORMAT, Format.values()).orElse(Format.TEXT);
        jmh = String.join(" ", given.all(JMH));
    }

    /**
     * Runs the races, and returns the exit status.
     *
     * @param moreFlags for JMH, besides those of {@code --jmh}
     * @param command what the user typed, for the record
     */
    public int run(List<String> moreFlags, Console console, String command) throws IOException {
        JmhFlags flags = new JmhFlags(
                Stream.concat(Shell.words(jmh).stream(), moreFlags.stream()).toList());
        CommandLineOptions options = flags.options();
        if (options.shouldHelp() || options.shouldListProfilers() || options.shouldListResultFormats()) {
            console.print(JmhOutput.help(options));
            return ExitStatus.OK;
        }
        Optional<StoredRun> earlier = baseline.map(StoredRun::read);
        try (BenchmarkPlan plan = new BenchmarkPlan(race.orSuite(suite), flags, console);
                ResultFolder folder = ResultFolder.create(out)) {
            if (options.shouldList() || options.shouldListWithParams()) {
                console.print(JmhOutput.list(plan.specs(), options.shouldListWithParams()));
                return plan.status();
            }
            Style style = options.getOutput().hasValue() ? Style.PLAIN : console.style();
            return new SuiteRunner(plan, flags, console, format.report(style), folder, earlier, race.seed(), command)
                    .run(race.threshold());
        }
    }
}
