package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.CheckVerdict;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.input.UserBoards;
import org.puzzlebox.checker.internal.plugin.LoadFailure;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.checker.internal.run.Toolchain;
import org.puzzlebox.checker.internal.run.Traits;

/** {@code puzzlebox check}. */
final class CheckCommand implements Subcommand {

    /** A longer board would not fit in a command line. */
    private static final int MAX_BOARD_ARGUMENT = 20_000;

    private static final Flag BOARD = Flag.repeated("--board", "TEXT", "A board of yours. May be repeated.");
    private static final Flag SOLVER = Flag.repeated("--solver", "A,B", "The solvers to check.");
    private static final Flag WORKLOAD = Flag.once("--workload", "NAME", "Where the random boards come from.");
    private static final Flag CASES =
            Flag.once("--cases", "N", "Try N boards in all. Default: a fixed set for each puzzle.");
    private static final Flag SEED = Flag.once("--seed", "S", "For the random boards. Default: 1.");
    private static final Flag TIMEOUT = Flag.once("--timeout", "TIME", "For each board. Default: 10s.");
    private static final Flag BUDGET =
            Flag.once("--budget", "TIME", "For each solver; after it, the verdict is incomplete. Default: 2m.");
    private static final Flag FORMAT = Flag.once("--format", "text|json|csv", "Default: text.");

    @Override
    public CommandSyntax syntax() {
        return new CommandSyntax(
                "check",
                "PUZZLE [FILE]...",
                """
                Holds solvers against the right answers, and shrinks the first board that fails.
                Checks the plug-ins, or else every exact solver. Each runs in its own JVM, which is no sandbox.
                The boards of a FILE take the place of the known, hard and random ones.""",
                List.of(BOARD, SOLVER, WORKLOAD, CASES, SEED, TIMEOUT, BUDGET, FORMAT),
                List.of(
                        "  puzzlebox check zuma --plugin Solution.java",
                        "  puzzlebox check sudoku puzzles.txt --plugin my-solver.jar",
                        "  puzzlebox check sudoku-valid --plugin homework/ --format csv",
                        "  puzzlebox check sudoku --exec 'qqwing=qqwing --solve --one-line'",
                        "  puzzlebox check zuma --solver whole-runs"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        Invocation.require(call.given().number(CASES).orElse(1L) > 0, "--cases must be at least 1.");

        CheckLimits limits = new CheckLimits(
                call.given().time(TIMEOUT).orElse(CheckLimits.TIMEOUT),
                call.given().time(BUDGET).orElse(CheckLimits.BUDGET));
        try (Checker checker =
                Checker.forChecking(PluginOptions.of(call.given()), limits.timeout(), call.console()::say)) {
            if (checker.puzzles().find(call.puzzle()).isEmpty()) {
                // The puzzle may be in a plug-in that did not load.
                checker.requireUsablePlugins(call.console()::say);
            }
            return check(call, checker.puzzles().named(call.puzzle()), checker, limits);
        }
    }

    @Override
    public boolean mayBeCutShort() {
        return false;
    }

    private static boolean hasOwnBoards(Invocation call) {
        return !call.files().isEmpty() || call.given().has(BOARD);
    }

    private static <B extends Board> int check(
            Invocation call, Puzzle<B, ?> puzzle, Checker checker, CheckLimits limits) {
        Console console = call.console();
        Arguments given = call.given();
        CheckText.Format format =
                given.choice(FORMAT, CheckText.Format.values()).orElse(CheckText.Format.TEXT);

        UserBoards<B> typed = UserBoards.read(puzzle, console.in(), console::say, given.all(BOARD), List.of());
        UserBoards<B> read = UserBoards.read(puzzle, console.in(), console::say, List.of(), call.files());
        CheckPlan<B> plan = plan(call, puzzle, typed.boards(), read.boards());

        SolverSelection selection = checker.solvers(given.names(SOLVER));
        List<LoadFailure> missing = selection.missing(List.of(puzzle));
        selection.otherFailures(missing).forEach(fault -> console.say(fault.message()));
        List<CheckText.Entry> entries = new ArrayList<>();
        if (format == CheckText.Format.CSV) {
            console.print(CheckText.CSV_HEADER);
        }
        for (LoadFailure fault : missing) {
            entries.add(show(
                    console,
                    format,
                    new CheckText.Entry(
                            fault.name(),
                            new Toolchain(fault.language(), "", "", false),
                            true,
                            CheckReport.error(fault.message()),
                            "")));
        }
        List<SolverInfo> field = selection.toCheck(puzzle);
        Invocation.require(
                !field.isEmpty() || !missing.isEmpty(), "No exact solver for " + puzzle.id() + " is on the classpath.");
        checker.checkAll(puzzle, field, plan, limits, console.progress()::update, (solver, report) -> {
            Traits traits = solver.traits();
            if (report.verdict() == CheckVerdict.ERROR && !selection.isExpected(solver)) {
                // Among the built-in solvers, one that is not meant for these boards is no error.
                console.say(solver.name() + " was not checked: there is no board that it takes.");
            } else {
                entries.add(show(
                        console,
                        format,
                        new CheckText.Entry(
                                solver.name(),
                                traits.toolchain(),
                                traits.exact(),
                                report,
                                repeat(call, solver.name(), report))));
            }
        });

        entries.sort(Comparator.comparing(CheckText.Entry::solver));
        if (format == CheckText.Format.TEXT && selection.hasFolder()) {
            console.print(CheckText.table(entries));
        }
        int status = entries.stream()
                .mapToInt(entry -> entry.report().verdict().status())
                .reduce(ExitStatus.OK, ExitStatus::combine);
        boolean nothingRan = status == ExitStatus.OK
                && entries.stream().allMatch(entry -> entry.report().cases() == 0);
        return IntStream.of(typed.status(), read.status(), nothingRan ? ExitStatus.BAD_INPUT : ExitStatus.OK)
                .reduce(status, ExitStatus::combine);
    }

    private static <B extends Board> CheckPlan<B> plan(
            Invocation call, Puzzle<B, ?> puzzle, List<B> typed, List<B> read) {
        Arguments given = call.given();
        OptionalLong count = given.number(CASES).map(OptionalLong::of).orElse(OptionalLong.empty());
        Optional<Workload<B>> source = call.workload(puzzle, WORKLOAD);
        Invocation.require(
                !hasOwnBoards(call) || source.isEmpty(), "Give either your own boards or a workload, not both.");
        long seed = given.number(SEED).orElse(1L);
        return hasOwnBoards(call)
                ? CheckPlan.given(typed, read, count)
                : CheckPlan.standard(puzzle, source, count, seed);
    }

    private static CheckText.Entry show(Console console, CheckText.Format format, CheckText.Entry entry) {
        String note = entry.report().note();
        if (entry.report().verdict() == CheckVerdict.ERROR) {
            console.say(note.contains(entry.solver()) ? note : entry.solver() + ": " + note);
        }
        console.print(
                switch (format) {
                    case TEXT -> CheckText.text(entry, console.style());
                    case JSON -> CheckText.json(entry);
                    case CSV -> CheckText.csv(entry);
                });
        return entry;
    }

    /** Returns a command that fails in the same way: on the one board if that is enough, or else this command. */
    private static String repeat(Invocation call, String solver, CheckReport<?> report) {
        String board = report.failure().map(failure -> failure.board().toLine()).orElse("");
        if (!report.alone() || board.length() > MAX_BOARD_ARGUMENT) {
            return Shell.command(call.words());
        }
        List<String> words = new ArrayList<>(List.of("check", call.puzzle()));
        words.addAll(PluginOptions.of(call.given()).words());
        Collections.addAll(words, "--solver", solver, "--board", board);
        if (!report.limit().equals(CheckLimits.TIMEOUT)) {
            Collections.addAll(words, "--timeout", Durations.text(report.limit()));
        }
        return Shell.command(words);
    }
}
