package org.puzzlebox.cli.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.benchmarks.internal.Selection;
import org.puzzlebox.benchmarks.internal.Settings;
import org.puzzlebox.benchmarks.internal.Suite;
import org.puzzlebox.benchmarks.internal.report.Baseline;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puzzlebox bench}. */
@Command(
        name = "bench",
        description = "Checks and then times solvers with JMH, and writes report.html, results.json and run.json.",
        footer = {
            "  puzzlebox bench --quick",
            "  puzzlebox bench zuma --plugin Solution.java --workload leetcode",
            "  puzzlebox bench sudoku --input puzzles.txt --out before",
            "  puzzlebox bench sudoku --input puzzles.txt --baseline before/results.json"
        })
final class BenchCommand extends Subcommand {
    @Parameters(paramLabel = "PUZZLE", description = "Default: all.")
    List<String> puzzles = new ArrayList<>();

    @Option(names = "--solver", paramLabel = "NAME", split = ",", description = "Default: all.")
    List<String> solvers = new ArrayList<>();

    @Option(
            names = "--workload",
            paramLabel = "NAME",
            split = ",",
            description = "Default: all; with --quick, default.")
    List<String> workloads = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "Your own boards, for the one puzzle named.")
    @Nullable
    String input;

    @Option(names = "--quick", description = "One fork and short iterations: about 5 s a row.")
    boolean quick;

    @Option(names = "--seed", paramLabel = "S", description = "For the workloads' boards. Default: 1.")
    long seed = 1;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "For one pass over a workload. Default: 5s; 30s for --input.")
    @Nullable
    Duration timeout;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: a new folder in puzzlebox-results.")
    @Nullable
    Path out;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "An earlier results.json. Exits 1 if a row is over 20%% slower, beyond its error.")
    @Nullable
    Path baseline;

    @Override
    int run(Context context) throws IOException {
        Console console = context.console();
        Optional<Baseline> earlier = Optional.ofNullable(baseline).map(Baseline::read);
        Optional<Selection.Input> own = Optional.empty();
        int status = Exit.OK;
        if (input != null) {
            require(puzzles.size() == 1, "--input needs exactly one PUZZLE, to know how to read the file.");
            OwnBoards<?> read =
                    OwnBoards.read(context.registry().puzzle(puzzles.get(0)), console, List.of(), List.of(input));
            status = read.status();
            if (read.boards().isEmpty()) {
                return status;
            }
            own = Optional.of(
                    new Selection.Input(input.equals("-") ? "stdin" : new File(input).getName(), read.boards()));
        }
        Settings settings =
                new Settings(quick, seed, Optional.ofNullable(timeout), List.of(), Shell.command(context.arguments()));
        Suite suite = new Suite(context.registry(), settings, console.progress());
        Selection selection = new Selection(puzzles, solvers, workloads, own);
        return Exit.combine(
                status, suite.run(selection, ResultFolder.create(Optional.ofNullable(out)), earlier, console::print));
    }
}
