package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.load.Inputs;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Printer;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Selection;
import org.puzzlebox.cli.internal.solve.Pipeline;
import org.puzzlebox.cli.internal.solve.Worker;
import org.puzzlebox.internal.discovery.Contestant;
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
    int run(Context context) throws IOException {
        require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS + ".");
        require(!trace || format != Printer.Format.LINE, "--trace needs --format text or json.");
        Plugins found = usablePlugins(context);
        return solve(context.console(), found.puzzles().named(puzzle), found);
    }

    private <B extends Board> int solve(Console console, Puzzle<B, ?> chosen, Plugins found) {
        Roster roster = Roster.atHome(found, timeout, console.progress()::relay);
        Selection selection = new Selection(roster, solver == null ? List.of() : List.of(solver));
        roster.faults().forEach(fault -> console.say(fault.message()));
        // An answer from another solver would look like the plug-in's.
        require(selection.totalLosses().isEmpty(), "Nothing was solved, since a plug-in did not load.");
        List<Contestant> solvers = selection.toSolve(chosen);
        Printer.Format shown =
                format != null ? format : trace || console.isTerminal() ? Printer.Format.TEXT : Printer.Format.LINE;
        Printer printer = new Printer(shown, console.style(), trace);
        Limits limits = timeout == null ? Limits.NONE : Limits.of(timeout);
        // Each thread has its own JVM for a plug-in.
        int most = solvers.stream().allMatch(each -> each.origin().builtIn())
                ? MAX_THREADS
                : 4 * Runtime.getRuntime().availableProcessors();
        try (Pipeline<B> pipeline = new Pipeline<>(
                console, Math.min(threads, most), () -> new Worker<>(roster, chosen, solvers, printer, limits))) {
            new Inputs<>(chosen, console.in(), pipeline::add, pipeline::flush)
                    .read(boards, files.isEmpty() && boards.isEmpty() ? List.of("-") : files);
            return pipeline.finish();
        }
    }
}
