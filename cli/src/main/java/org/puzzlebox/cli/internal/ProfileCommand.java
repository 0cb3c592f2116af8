package org.puzzlebox.cli.internal;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.ProfileRun;
import org.puzzlebox.benchmarks.internal.profile.Profiler;
import org.puzzlebox.benchmarks.internal.report.ProfileText;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.input.UserBoards;
import org.puzzlebox.checker.internal.plugin.LoadFailure;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.internal.discovery.Puzzles;

/** {@code puzzlebox profile}. */
final class ProfileCommand implements Subcommand {
    private static final Flag BOARD = Flag.repeated("--board", "TEXT", "A board of yours. May be repeated.");
    private static final Flag SOLVER = Flag.repeated(
            "--solver",
            "A,B",
            "Several are compared, board by board. Default: the plug-ins, or else the default solver.");
    private static final Flag WORKLOAD = Flag.once("--workload", "NAME", "The kind of board. Default: default.");
    private static final Flag WORST = Flag.once("--worst", "TIME", "Search so long for a slower board.");
    private static final Flag SEED = Flag.once("--seed", "S", "For the boards and that search. Default: 1.");
    private static final Flag TIMEOUT = Flag.once("--timeout", "TIME", "For each board. Default: 10s.");
    private static final Flag FORMAT = Flag.once("--format", "text|json", "Default: text.");
    private static final Flag OUT = Flag.once("--out", "DIR", "Default: a new folder in puzzlebox-results.");

    @Override
    public CommandSyntax syntax() {
        return new CommandSyntax(
                "profile",
                "PUZZLE [FILE]...",
                "Shows a solver's slowest boards and hottest lines, and writes profile.html.\n"
                        + "The boards of a FILE take the place of the workload's.",
                List.of(BOARD, SOLVER, WORKLOAD, WORST, SEED, TIMEOUT, FORMAT, OUT),
                List.of(
                        "  puzzlebox profile zuma --plugin Solution.java --workload leetcode",
                        "  puzzlebox profile zuma --solver plain,memoized",
                        "  puzzlebox profile sudoku --plugin solution.py --worst 20s"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        String puzzle = call.puzzle();
        Duration timeout = call.given().time(TIMEOUT).orElse(CheckLimits.TIMEOUT);
        try (Checker checker = call.checker(timeout)) {
            // What is only missing from a folder is told of below.
            checker.requireUsablePlugins(warning -> {});
            return profile(call, checker.puzzles().named(puzzle), checker, timeout);
        }
    }

    @Override
    public boolean mayBeCutShort() {
        return false;
    }

    private static <B extends Board> int profile(
            Invocation call, Puzzle<B, ?> puzzle, Checker checker, Duration timeout) throws IOException {
        Console console = call.console();
        Arguments given = call.given();
        boolean json = given.choice(FORMAT, ListCommand.Format.values()).equals(Optional.of(ListCommand.Format.JSON));
        boolean hasOwn = given.has(BOARD) || !call.files().isEmpty();
        Optional<Workload<B>> workload = call.workload(puzzle, WORKLOAD);
        Invocation.require(!hasOwn || workload.isEmpty(), "Give either your own boards or a workload, not both.");
        UserBoards<B> own = UserBoards.read(puzzle, console.in(), console::say, given.all(BOARD), call.files());
        Invocation.require(!hasOwn || !own.boards().isEmpty(), "Nothing was timed, since no board could be read.");
        SolverSelection selection = checker.solvers(given.names(SOLVER));
        Profiler<B> profiler = new Profiler<>(
                checker,
                puzzle,
                own.boards(),
                workload.orElseGet(() -> Puzzles.workload(puzzle, "default")),
                given.number(SEED).orElse(1L),
                timeout,
                given.time(WORST),
                console.progress()::update);
        List<LoadFailure> missing = selection.missing(List.of(puzzle));
        Stream.concat(missing.stream(), selection.otherFailures(missing).stream())
                .forEach(failure -> console.say(failure.message()));
        int status = ExitStatus.combine(own.status(), missing.isEmpty() ? ExitStatus.OK : ExitStatus.BAD_INPUT);
        List<SolverInfo> solvers = selection.toProfile(puzzle, profiler.first());
        if (solvers.isEmpty()) {
            return status;
        }
        try (ResultFolder folder = ResultFolder.create(given.text(OUT).map(Path::of))) {
            List<Profile<B>> profiles = profileEach(profiler, solvers, folder, console);
            if (!profiles.isEmpty()) {
                ProfileRun<B> run = profiler.compare(profiles, selection.bestBuiltIn(puzzle, profiler.first()));
                folder.write(run);
                console.progress().clear();
                console.print(json ? ProfileText.json(run) : ProfileText.text(run));
                if (json) {
                    profiles.stream()
                            .flatMap(profile -> profile.notes().stream())
                            .distinct()
                            .forEach(console::say);
                }
                console.say("Wrote profile.html and the slowest boards to " + folder.path());
            }
            status =
                    ExitStatus.combine(status, profiles.size() < solvers.size() ? ExitStatus.BAD_INPUT : ExitStatus.OK);
            return profiles.stream().mapToInt(Profile::status).reduce(status, ExitStatus::combine);
        }
    }

    /** Stores each solver's own files. A solver that takes none of the boards gets a message, and no profile. */
    private static <B extends Board> List<Profile<B>> profileEach(
            Profiler<B> profiler, List<SolverInfo> solvers, ResultFolder folder, Console console) throws IOException {
        // A solver's name is no safe file name.
        List<String> prefixes = solvers.stream()
                .map(solver -> solvers.size() == 1
                        ? ""
                        : (solvers.indexOf(solver) + 1) + "-"
                                + Ascii.truncate(solver.name().replaceAll("\\W", "_"), 40, "") + "-")
                .toList();
        folder.claimForProfiles(prefixes);
        List<Profile<B>> profiles = new ArrayList<>();
        for (SolverInfo solver : solvers) {
            String prefix = prefixes.get(solvers.indexOf(solver));
            try {
                Profile<B> profile = profiler.run(solver, folder.path().resolve(prefix + "recording.jfr"));
                folder.write(prefix, profile);
                profiles.add(profile);
            } catch (UsageException e) {
                console.say(String.valueOf(e.getMessage()));
            }
        }
        return profiles;
    }
}
