package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.util.List;
import org.puzzlebox.benchmarks.internal.race.Bench;
import org.puzzlebox.checker.internal.console.Shell;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code puzzlebox bench}. */
@Command(
        name = "bench",
        description = "Checks and then times solvers with JMH, and writes report.html, results.json and run.json.",
        footer = {
            "  puzzlebox bench --quick",
            "  puzzlebox bench zuma --plugin Solution.java --workload leetcode",
            "  puzzlebox bench sudoku --input puzzles.txt --out before",
            "  puzzlebox bench sudoku --input puzzles.txt --baseline before/results.json",
            "  puzzlebox bench zuma --plugin new.jar --against old.jar --threshold 5%%",
            "  puzzlebox bench --suite suites/duels.txt --quick --format markdown"
        })
final class BenchCommand extends Subcommand {
    @CommandLine.Mixin
    Bench bench = new Bench();

    @Override
    int run(Context context) throws IOException {
        return bench.run(plugins, List.of(), context.console(), Shell.command(context.arguments()));
    }
}
