package org.puzzlebox.cli.internal;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.Profiler;
import org.puzzlebox.benchmarks.internal.report.ProfileText;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.checker.internal.check.Check;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.load.LoadFault;
import org.puzzlebox.checker.internal.load.OwnBoards;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Selection;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Puzzles;

/** {@code puzzlebox profile}. */
final class ProfileCommand implements Subcommand {
    private static final Flag BOARD = Flag.repeated("--board", "TEXT", "A board of yours. May be repeated.");
    private static final Flag SOLVER =
            Flag.repeated("--solver", "A,B", "Default: the plug-ins, or else the default solver.");
    private static final Flag WORKLOAD = Flag.once("--workload", "NAME", "The kind of board. Default: default.");
    private static final Flag WORST = Flag.once("--worst", "TIME", "Search so long for a slower board.");
    private static final Flag SEED = Flag.once("--seed", "S", "For the boards and that search. Default: 1.");
    private static final Flag TIMEOUT = Flag.once("--timeout", "TIME", "For each board. Default: 10s.");
    private static final Flag FORMAT = Flag.once("--format", "text|json", "Default: text.");
    private static final Flag OUT = Flag.once("--out", "DIR", "Default: a new folder in puzzlebox-results.");

    @Override
    public Syntax syntax() {
        return new Syntax(
                "profile",
                "PUZZLE [FILE]...",
                "Shows a solver's slowest boards and hottest lines, and writes profile.html.\n"
                        + "The boards of a FILE take the place of the workload's.",
                List.of(BOARD, SOLVER, WORKLOAD, WORST, SEED, TIMEOUT, FORMAT, OUT),
                List.of(
                        "  puzzlebox profile zuma --plugin Solution.java --workload leetcode",
                        "  puzzlebox profile sudoku --plugin solution.py --worst 20s"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        String puzzle = call.puzzle();
        Plugins found = call.usablePlugins();
        return profile(call, found.puzzles().named(puzzle), found);
    }

    private static <B extends Board> int profile(Invocation call, Puzzle<B, ?> puzzle, Plugins found)
            throws IOException {
        Console console = call.console();
        Arguments given = call.given();
        boolean json = given.choice(FORMAT, ListCommand.Format.values()).equals(Optional.of(ListCommand.Format.JSON));
        boolean hasOwn = given.has(BOARD) || !call.files().isEmpty();
        Invocation.require(!hasOwn || !given.has(WORKLOAD), "Give either your own boards or --workload, not both.");
        OwnBoards<B> own = OwnBoards.read(puzzle, console.in(), console::say, given.all(BOARD), call.files());
        Invocation.require(!hasOwn || !own.boards().isEmpty(), "Nothing was timed, since no board could be read.");
        Duration timeout = given.time(TIMEOUT).orElse(Check.Terms.TIMEOUT);
        Selection selection = new Selection(Roster.apart(found, timeout), given.names(SOLVER));
        Profiler<B> profiler = new Profiler<>(
                selection.roster(),
                puzzle,
                own.boards(),
                Puzzles.workload(puzzle, given.text(WORKLOAD).orElse("default")),
                given.number(SEED).orElse(1L),
                timeout,
                given.time(WORST),
                console.progress()::update);
        List<LoadFault> absentees = selection.absentees(List.of(puzzle));
        absentees.stream()
                .filter(fault -> !found.faults().contains(fault))
                .forEach(fault -> console.say(fault.message()));
        int status = Exit.combine(own.status(), absentees.isEmpty() ? Exit.OK : Exit.BAD_INPUT);
        List<Contestant> solvers = selection.toProfile(puzzle, profiler.first());
        ResultFolder folder = ResultFolder.create(given.text(OUT).map(Path::of));
        for (Contestant solver : solvers) {
            if (solver.equals(solvers.get(0))) {
                folder.prepare();
            }
            // A solver's name is no safe file name.
            String prefix = solvers.size() == 1
                    ? ""
                    : (solvers.indexOf(solver) + 1) + "-"
                            + Ascii.truncate(solver.name().replaceAll("\\W", "_"), 40, "") + "-";
            Path recording = folder.path().resolve(prefix + "recording.jfr");
            try {
                Profile<B> profile = profiler.run(solver, selection.bestBuiltIn(puzzle, profiler.first()), recording);
                folder.write(prefix, profile);
                console.progress().clear();
                console.print(json ? ProfileText.json(profile) : ProfileText.text(profile));
                profile.notes().stream().filter(note -> json).forEach(console::say);
                console.say("Wrote " + prefix + "profile.html"
                        + (Files.exists(recording) ? ", " + recording.getFileName() : "") + " and " + prefix
                        + "slowest.txt to " + folder.path());
                status = Exit.combine(status, profile.status());
            } catch (ChoiceException e) {
                console.say(String.valueOf(e.getMessage()));
                status = Exit.combine(status, Exit.BAD_INPUT);
            }
        }
        return status;
    }
}
