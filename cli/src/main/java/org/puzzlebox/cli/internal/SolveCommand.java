package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.load.Inputs;
import org.puzzlebox.checker.internal.load.LoadFault;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Printer;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Selection;
import org.puzzlebox.cli.internal.solve.Pipeline;
import org.puzzlebox.cli.internal.solve.Worker;
import org.puzzlebox.internal.discovery.Contestant;

/** {@code puzzlebox solve}. One board should take little longer than a JVM's start, so its path avoids lambdas. */
final class SolveCommand implements Subcommand {
    private static final int MAX_THREADS = 1024;

    /** An answer from another solver would look like the plug-in's. */
    private static final String NOT_LOADED = "Nothing was solved, since a plug-in did not load.";

    private static final Flag BOARD = Flag.repeated("--board", "TEXT", "A board. May be repeated.");
    private static final Flag SOLVER = Flag.once("--solver", "NAME", "Default: the best exact one for each board.");
    private static final Flag FORMAT =
            Flag.once("--format", "text|line|json", "Default: text on a terminal, else line.");
    private static final Flag THREADS = Flag.once("--threads", "N", "Default: one for each core.");
    private static final Flag TIMEOUT = Flag.once("--timeout", "TIME", "For each board, such as 10s. Default: none.");
    private static final Flag TRACE = Flag.toggle("--trace", "Show each move or round, as text or in the JSON.");

    @Override
    public Syntax syntax() {
        return new Syntax(
                "solve",
                "PUZZLE [FILE]...",
                "Answers boards, in order, on all cores. The layout of the input is recognised.\n"
                        + "`puzzlebox list` has the puzzles. With no FILE, or with -, it reads standard input.",
                List.of(BOARD, SOLVER, FORMAT, THREADS, TIMEOUT, TRACE),
                List.of(
                        "  puzzlebox solve sudoku puzzles.txt > solutions.txt",
                        "  puzzlebox solve zuma --board 'RRWWRRBBRR WB' --trace",
                        "  puzzlebox solve candy-crush --board '[[1,2],[1,3],[1,4]]' --format json"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        String puzzle = call.puzzle();
        Printer printer = printer(call);
        Plugins found = call.usablePlugins();
        for (LoadFault fault : found.faults()) {
            Invocation.require(!fault.askedFor(), NOT_LOADED);
        }
        return solve(call, found.puzzles().named(puzzle), found, printer);
    }

    private static Printer printer(Invocation call) {
        boolean trace = call.given().has(TRACE);
        Printer.Format format = call.given()
                .choice(FORMAT, Printer.Format.values())
                .orElse(trace || call.console().isTerminal() ? Printer.Format.TEXT : Printer.Format.LINE);
        Invocation.require(!trace || format != Printer.Format.LINE, "--trace needs --format text or json.");
        return new Printer(format, call.console().style(), trace);
    }

    private static <B extends Board> int solve(Invocation call, Puzzle<B, ?> puzzle, Plugins found, Printer printer) {
        Console console = call.console();
        Arguments given = call.given();
        int cores = Runtime.getRuntime().availableProcessors();
        long threads = given.number(THREADS).orElse((long) cores);
        Invocation.require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS + ".");
        Duration timeout = given.time(TIMEOUT).orElse(null);

        Roster roster = Roster.atHome(found, timeout, console.progress()::relay);
        Selection selection = new Selection(roster, given.text(SOLVER).isPresent() ? given.all(SOLVER) : List.of());
        for (LoadFault fault : roster.faults()) {
            console.say(fault.message());
        }
        Invocation.require(!selection.lostAPlugin(), NOT_LOADED);
        List<Contestant> solvers = selection.toSolve(puzzle);
        for (Contestant solver : solvers) {
            // Each thread has its own JVM for a plug-in.
            threads = solver.origin().builtIn() ? threads : Math.min(threads, 4L * cores);
        }
        List<String> boards = given.all(BOARD);
        List<String> files = call.files().isEmpty() && boards.isEmpty() ? List.of("-") : call.files();
        Limits limits = timeout == null ? Limits.NONE : Limits.of(timeout);
        try (Pipeline<B> pipeline =
                new Pipeline<>(console, (int) threads, () -> new Worker<>(roster, puzzle, solvers, printer, limits))) {
            new Inputs<>(puzzle, console.in(), pipeline).read(boards, files);
            return pipeline.finish();
        }
    }
}
