package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.check.BoardPlan;
import org.puzzlebox.checker.internal.check.Check;
import org.puzzlebox.checker.internal.check.Examiner;
import org.puzzlebox.checker.internal.check.Report;
import org.puzzlebox.checker.internal.check.Stage;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.load.LoadFault;
import org.puzzlebox.checker.internal.load.OwnBoards;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Clock;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Selection;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Puzzles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puzzlebox check}. */
@Command(
        name = "check",
        description = {
            "Holds solvers against the right answers, and shrinks the first board that fails.",
            "Checks the plug-ins, or else every exact solver. Each runs in its own JVM, which is no sandbox."
        },
        footer = {
            "  puzzlebox check zuma --plugin Solution.java",
            "  puzzlebox check sudoku puzzles.txt --plugin my-solver.jar",
            "  puzzlebox check zuma --solver whole-runs"
        })
final class CheckCommand extends Subcommand {

    /** A longer board would not fit in a command line. */
    private static final int MAX_BOARD_ARGUMENT = 20_000;

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "See `puzzlebox list`.")
    String puzzle = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FILE",
            description = "Your boards, instead of known, hard and random ones.")
    List<String> files = new ArrayList<>();

    @Option(names = "--board", paramLabel = "TEXT", description = "A board of yours. May be repeated.")
    List<String> boards = new ArrayList<>();

    @Option(names = "--solver", paramLabel = "NAME", split = ",", description = "The solvers to check.")
    List<String> solvers = new ArrayList<>();

    @Option(names = "--workload", paramLabel = "NAME", description = "Where the random boards come from.")
    @Nullable
    String workload;

    @Option(
            names = "--cases",
            paramLabel = "N",
            description = "Try N boards in all. Default: a fixed set for each puzzle.")
    @Nullable
    Long cases;

    @Option(names = "--seed", paramLabel = "S", description = "For the random boards. Default: 1.")
    long seed = 1;

    @Option(names = "--timeout", paramLabel = "TIME", description = "For each board. Default: 10s.")
    Duration timeout = Check.Terms.TIMEOUT;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description = "For each solver; after it, the verdict is incomplete. Default: 2m.")
    Duration budget = Check.Terms.BUDGET;

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    ListCommand.Format format = ListCommand.Format.TEXT;

    @Override
    int run(Context context) throws IOException {
        require(cases == null || cases > 0, "--cases must be at least 1.");
        require(workload == null || !hasOwnBoards(), "Give either your own boards or --workload, not both.");
        Plugins found = findPlugins(context);
        if (found.puzzles().find(puzzle).isEmpty()) {
            // The puzzle may be in a plug-in that did not load.
            found.requireUsable(context.console()::say);
        }
        return check(context, found.puzzles().named(puzzle), found);
    }

    private boolean hasOwnBoards() {
        return !files.isEmpty() || !boards.isEmpty();
    }

    private <B extends Board> int check(Context context, Puzzle<B, ?> chosen, Plugins found) {
        Console console = context.console();
        Optional<Workload<B>> source = Optional.ofNullable(workload).map(name -> Puzzles.workload(chosen, name));
        Roster roster = Roster.apart(found, timeout);
        Selection selection = new Selection(roster, solvers);
        List<LoadFault> absentees = selection.absentees(List.of(chosen));
        int status = Exit.OK;
        selection.bystanders(absentees).forEach(fault -> console.say(fault.message()));
        for (LoadFault fault : absentees) {
            status = Exit.combine(status, show(context, fault.name(), true, Report.error(fault.message())));
        }
        List<Contestant> field = selection.toCheck(chosen);
        require(!field.isEmpty() || !absentees.isEmpty(), "No exact solver for " + puzzle + " is on the classpath.");
        OwnBoards<B> own = OwnBoards.read(chosen, console.in(), console::say, boards, files);
        OptionalLong count = cases == null ? OptionalLong.empty() : OptionalLong.of(cases);
        List<Stage<B>> plan =
                hasOwnBoards() ? BoardPlan.given(own.boards(), count) : BoardPlan.standard(chosen, source, count, seed);
        Examiner examiner = new Examiner(roster, new Check.Terms(timeout, budget, Clock.get()));
        boolean anyRan = false;
        for (Contestant solver : field) {
            Report<B> report = examiner.check(chosen, solver, plan, console.progress()::update);
            anyRan |= report.cases() > 0;
            if (report.outcome() == Report.Outcome.ERROR && !selection.isExpected(solver)) {
                // Among the built-in solvers, one that is not meant for these boards is no error.
                console.say(solver.name() + " was not checked: there is no board that it takes.");
            } else {
                status = Exit.combine(
                        status, show(context, solver.name(), solver.traits().exact(), report));
            }
        }
        return Exit.combine(
                Exit.combine(status, own.status()), status == Exit.OK && !anyRan ? Exit.BAD_INPUT : Exit.OK);
    }

    private int show(Context context, String solver, boolean exact, Report<?> report) {
        Console console = context.console();
        if (report.outcome() == Report.Outcome.ERROR) {
            console.say(report.note().contains(solver) ? report.note() : solver + ": " + report.note());
        }
        console.print(
                format == ListCommand.Format.JSON
                        ? CheckText.json(solver, report)
                        : CheckText.text(solver, exact, report, repeat(context, solver, report), console.style()));
        return report.outcome().status();
    }

    /** Returns a command that fails in the same way: on the one board if that is enough, or else this command. */
    private String repeat(Context context, String solver, Report<?> report) {
        String board = report.failure().map(failure -> failure.board().toLine()).orElse("");
        if (!report.alone() || board.length() > MAX_BOARD_ARGUMENT) {
            return Shell.command(context.arguments());
        }
        List<String> words = new ArrayList<>(List.of("check", puzzle));
        plugins.forEach(plugin -> Collections.addAll(words, "--plugin", plugin.toString()));
        Collections.addAll(words, "--solver", solver, "--board", board);
        if (!report.limit().equals(Check.Terms.TIMEOUT)) {
            Collections.addAll(words, "--timeout", Durations.text(report.limit()));
        }
        return Shell.command(words);
    }
}
