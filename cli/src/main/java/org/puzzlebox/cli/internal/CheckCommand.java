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
import org.puzzlebox.checker.internal.BoardPlan;
import org.puzzlebox.checker.internal.Check;
import org.puzzlebox.checker.internal.Report;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Provider;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.Words;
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
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);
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

    @Option(names = "--cases", paramLabel = "N", description = "Try N boards in all. Default: as many as fit in 13 s.")
    @Nullable
    Long cases;

    @Option(names = "--seed", paramLabel = "S", description = "For the random boards. Default: 1.")
    long seed = 1;

    @Option(names = "--timeout", paramLabel = "TIME", description = "For each board. Default: 10s.")
    Duration timeout = DEFAULT_TIMEOUT;

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    ListCommand.Format format = ListCommand.Format.TEXT;

    @Override
    int run(Context context) throws IOException {
        require(cases == null || cases > 0, "--cases must be at least 1.");
        require(workload == null || !hasOwnBoards(), "Give either your own boards or --workload, not both.");
        return check(context, context.registry().puzzle(puzzle));
    }

    private boolean hasOwnBoards() {
        return !files.isEmpty() || !boards.isEmpty();
    }

    private <B extends Board> int check(Context context, Puzzle<B, ?> chosen) throws IOException {
        Console console = context.console();
        Optional<Workload<B>> source = Optional.ofNullable(workload).map(name -> Registry.workload(chosen, name));
        List<Contestant<B, ?>> field = field(context, chosen);
        OwnBoards<B> own = OwnBoards.read(chosen, console, boards, files);
        OptionalLong count = cases == null ? OptionalLong.empty() : OptionalLong.of(cases);
        int status = own.status();
        for (Contestant<B, ?> solver : field) {
            List<BoardPlan.Stage<B>> plan = hasOwnBoards()
                    ? BoardPlan.of(
                            own.boards().stream().filter(solver::accepts).iterator(), count.orElse(Long.MAX_VALUE))
                    : BoardPlan.standard(solver, source, count, seed);
            Report<B> report = Check.run(context.registry(), solver, plan, timeout, console.progress()::update);
            if (report.cases() == 0) {
                console.say(solver.name() + " was not checked: there is no board that it takes.");
                // Among the built-in solvers, one that is not meant for these boards is no error.
                status = Exit.combine(status, field.size() == 1 || !solvers.isEmpty() ? Exit.BAD_INPUT : Exit.OK);
                continue;
            }
            console.print(
                    format == ListCommand.Format.JSON
                            ? CheckText.json(solver, report)
                            : CheckText.text(solver, report, repeat(context, solver, report), console.style()));
            status = Exit.combine(status, report.failure().isPresent() ? Exit.FAILED : Exit.OK);
        }
        return status;
    }

    private <B extends Board> List<Contestant<B, ?>> field(Context context, Puzzle<B, ?> chosen) {
        Registry registry = context.registry();
        if (!solvers.isEmpty()) {
            return solvers.stream()
                    .distinct()
                    .<Contestant<B, ?>>map(name -> registry.contestant(chosen, name))
                    .toList();
        }
        List<Contestant<B, ?>> ready = registry.contestants(chosen).stream()
                .filter(Contestant::isReady)
                .toList();
        List<Contestant<B, ?>> added = ready.stream()
                .filter(each -> plugins.isEmpty()
                        ? each.provider().origin() != Provider.Origin.CLASSPATH
                        : context.plugins().wasAskedFor(each.provider()))
                .toList();
        // Checking the built-in solvers instead would look like a pass.
        require(
                plugins.isEmpty() || !added.isEmpty(),
                "The plug-ins have no solver for " + puzzle
                        + " that can run. `puzzlebox list` with the same --plugin shows what they have.");
        List<Contestant<B, ?>> field =
                added.isEmpty() ? ready.stream().filter(Contestant::isExact).toList() : added;
        require(!field.isEmpty(), "No exact solver for " + puzzle + " is on the classpath.");
        return field;
    }

    /** Returns a command that fails in the same way: on the one board if that is enough, or else this command. */
    private String repeat(Context context, Contestant<?, ?> solver, Report<?> report) {
        String board = report.failure().map(failure -> failure.board().toLine()).orElse("");
        if (!report.alone() || board.length() > MAX_BOARD_ARGUMENT) {
            return Shell.command(context.arguments());
        }
        List<String> words = new ArrayList<>(List.of("check", puzzle));
        plugins.forEach(plugin -> Collections.addAll(words, "--plugin", plugin.toString()));
        Collections.addAll(words, "--solver", solver.name(), "--board", board);
        if (!report.limit().equals(DEFAULT_TIMEOUT)) {
            Collections.addAll(words, "--timeout", Words.limit(report.limit()));
        }
        return Shell.command(words);
    }
}
