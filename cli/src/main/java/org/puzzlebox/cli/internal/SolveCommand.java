package org.puzzlebox.cli.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.cli.internal.solve.Inputs;
import org.puzzlebox.cli.internal.solve.Pipeline;
import org.puzzlebox.cli.internal.solve.Printer;
import org.puzzlebox.cli.internal.solve.Worker;
import org.puzzlebox.internal.Contestant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puzzlebox solve}. */
@Command(
        name = "solve",
        description = "Answers boards, in order, on all cores. The layout of the input is recognised.",
        footer = {
            "  puzzlebox solve sudoku puzzles.txt > solutions.txt",
            "  puzzlebox solve zuma --board 'RRWWRRBBRR WB' --trace",
            "  puzzlebox solve candy-crush --board '[[1,2],[1,3],[1,4]]' --format json"
        })
final class SolveCommand extends Subcommand {
    private static final int MAX_THREADS = 1024;

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "See `puzzlebox list`.")
    String puzzle = "";

    @Parameters(index = "1..*", paramLabel = "FILE", description = "Files of boards; - or none is standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--board", paramLabel = "TEXT", description = "A board. May be repeated.")
    List<String> boards = new ArrayList<>();

    @Option(names = "--solver", paramLabel = "NAME", description = "Default: the best exact one for each board.")
    @Nullable
    String solver;

    @Option(names = "--format", paramLabel = "text|line|json", description = "Default: text on a terminal, else line.")
    Printer.@Nullable Format format;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--timeout", paramLabel = "TIME", description = "For each board, such as 10s. Default: none.")
    @Nullable
    Duration timeout;

    @Option(names = "--trace", description = "Show each move or round, as text or in the JSON.")
    boolean trace;

    @Override
    boolean solvesElsewhere() {
        return false;
    }

    @Override
    int run(Context context) {
        require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS + ".");
        require(!trace || format != Printer.Format.LINE, "--trace needs --format text or json.");
        return solve(context, context.registry().puzzle(puzzle));
    }

    private <B extends Board> int solve(Context context, Puzzle<B, ?> chosen) {
        Console console = context.console();
        Printer.Format shown =
                format != null ? format : trace || console.isTerminal() ? Printer.Format.TEXT : Printer.Format.LINE;
        Printer printer = new Printer(shown, console.style(), trace);
        List<Contestant<B, ?>> solvers = solvers(context, chosen);
        try (Pipeline<B> pipeline =
                new Pipeline<>(console, threads, () -> new Worker<>(solvers, printer, Optional.ofNullable(timeout)))) {
            new Inputs<>(chosen, console.in(), pipeline::add, pipeline::flush)
                    .read(boards, files.isEmpty() && boards.isEmpty() ? List.of("-") : files);
            return pipeline.finish();
        }
    }

    private <B extends Board> List<Contestant<B, ?>> solvers(Context context, Puzzle<B, ?> chosen) {
        if (solver != null) {
            return List.of(context.registry().contestant(chosen, solver));
        }
        List<Contestant<B, ?>> all = context.registry().contestants(chosen);
        List<Contestant<B, ?>> solutions = all.stream()
                .filter(each -> each.isLeetCode() && context.plugins().wasAskedFor(each.provider()))
                .limit(1)
                .toList();
        return solutions.isEmpty() || System.getProperty("puzzlebox.solver." + puzzle) != null
                ? Contestant.defaults(all, puzzle)
                : solutions;
    }
}
