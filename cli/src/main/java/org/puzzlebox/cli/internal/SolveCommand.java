package org.puzzlebox.cli.internal;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.input.BoardInput;
import org.puzzlebox.checker.internal.plugin.LoadFailure;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.cli.internal.solve.Forecast;
import org.puzzlebox.cli.internal.solve.Pipeline;
import org.puzzlebox.cli.internal.solve.VectorLoader;
import org.puzzlebox.cli.internal.solve.Worker;
import org.puzzlebox.internal.discovery.Vectors;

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
    public CommandSyntax syntax() {
        return new CommandSyntax(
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
        AnswerFormatter formatter = formatter(call);
        Optional<Duration> timeout = call.given().time(TIMEOUT);
        Vectors.offer(new VectorLoader());
        try (Checker checker =
                Checker.forSolving(PluginOptions.of(call.given()), timeout.orElse(Duration.ZERO), call.console())) {
            checker.requireUsablePlugins(call.console()::say);
            Limits limits = timeout.isPresent() ? Limits.of(timeout.get()) : Limits.NONE;
            return solve(call, checker.puzzles().named(puzzle), checker, formatter, limits);
        }
    }

    private static AnswerFormatter formatter(Invocation call) {
        boolean trace = call.given().has(TRACE);
        AnswerFormatter.Format format = call.given()
                .choice(FORMAT, AnswerFormatter.Format.values())
                .orElse(
                        trace || call.console().isTerminal()
                                ? AnswerFormatter.Format.TEXT
                                : AnswerFormatter.Format.LINE);
        Invocation.require(!trace || format != AnswerFormatter.Format.LINE, "--trace needs --format text or json.");
        return new AnswerFormatter(format, call.console().style(), trace);
    }

    private static <B extends Board> int solve(
            Invocation call, Puzzle<B, ?> puzzle, Checker checker, AnswerFormatter formatter, Limits limits) {
        Console console = call.console();
        Arguments given = call.given();
        int cores = Runtime.getRuntime().availableProcessors();
        long threads = given.number(THREADS).orElse((long) cores);
        Invocation.require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS + ".");
        SolverSelection selection = checker.solvers(given.text(SOLVER).isPresent() ? given.all(SOLVER) : List.of());
        for (LoadFailure failure : selection.unloaded()) {
            console.say(failure.message());
        }
        Invocation.require(!selection.lostAPlugin(), NOT_LOADED);
        List<SolverInfo> solvers = selection.toSolve(puzzle);
        for (SolverInfo solver : solvers) {
            // Each thread has its own JVM for a plug-in.
            threads = solver.isBuiltIn() ? threads : Math.min(threads, 4L * cores);
        }
        List<String> boards = given.all(BOARD);
        List<String> files = call.files().isEmpty() && boards.isEmpty() ? List.of("-") : call.files();
        long bytes = 0;
        for (String file : files) {
            bytes += new File(file).length();
        }
        Forecast forecast = new Forecast(bytes, Vectors::expectLongRun);

        try (Pipeline<B> pipeline = new Pipeline<>(
                console, (int) threads, forecast, () -> new Worker<>(checker, puzzle, solvers, formatter, limits))) {
            new BoardInput<>(puzzle, console.in(), pipeline).read(boards, files);
            return pipeline.finish();
        }
    }
}
