package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.util.List;
import org.puzzlebox.benchmarks.internal.run.Bench;
import org.puzzlebox.checker.internal.console.Shell;

/** {@code puzzlebox bench}. */
final class BenchCommand implements Subcommand {
    @Override
    public CommandSyntax syntax() {
        return new CommandSyntax(
                "bench",
                "[PUZZLE]...",
                "Checks and then times solvers with JMH, and writes a report, charts and JSON.",
                Bench.FLAGS,
                List.of(
                        "  puzzlebox bench --suite suites/duels.txt --quick",
                        "  puzzlebox bench zuma --solver plain,memoized --set balls=8 --sweep hand=1..5 --quick",
                        "  puzzlebox bench zuma --plugin Solution.java --workload leetcode",
                        "  puzzlebox bench sudoku --input puzzles.txt --out before",
                        "  puzzlebox bench sudoku --input puzzles.txt --baseline before/results.json",
                        "  puzzlebox bench zuma --plugin new.jar --against old.jar --threshold 5% --format markdown"));
    }

    @Override
    public boolean mayBeCutShort() {
        return false;
    }

    @Override
    public int run(Invocation call) throws IOException {
        return new Bench(call.given()).run(List.of(), call.console(), Shell.command(call.words()));
    }
}
