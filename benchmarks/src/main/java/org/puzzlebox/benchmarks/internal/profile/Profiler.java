package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Style;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.search.EliteSearch;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/**
 * Profiles solvers on one set of boards.
 *
 * @param own the user's boards, which are all timed; if there are none, those of the workload are, as far as time allows
 * @param search how long to search for a slower board
 */
public record Profiler<B extends Board>(
        Checker checker,
        Puzzle<B, ?> puzzle,
        List<B> own,
        Workload<B> workload,
        long seed,
        Duration limit,
        Optional<Duration> search,
        Consumer<String> progress) {
    private static final Duration FIRST_PASS = Duration.ofSeconds(3);
    private static final Duration MORE_PASSES = Duration.ofMillis(1200);

    /** Returns the first of the boards. */
    public B first() {
        return own.isEmpty() ? workload.boards(seed).findFirst().orElseThrow() : own.get(0);
    }

    /**
     * Profiles a solver, or throws {@link UsageException} if it takes none of the boards.
     *
     * @param recording gets the Flight Recorder's file, for a solver on the JVM
     */
    public Profile<B> run(SolverInfo solver, Path recording) throws IOException {
        Predicate<B> promised = solver.traits().question(puzzle)::withinLimits;
        List<B> boards = own.isEmpty()
                ? workload.boards(seed).limit(workload.count()).filter(promised).toList()
                : own;
        List<String> notes = new ArrayList<>();
        List<Sample<B>> samples;
        Optional<Sample<B>> found = Optional.empty();

        try (Runner<B> runner = checker.runner(puzzle, solver, RecordTask.JVM_OPTIONS)) {
            BoardTimer<B> timer = new BoardTimer<>(runner, limit, false);
            progress.accept(solver.name() + ": timing " + Plural.of(boards.size(), "board"));
            Files.deleteIfExists(recording);
            Consumer<List<B>> warmUp = answered -> {
                timer.warmUp(answered);
                if (solver.traits().runsInJvm()) {
                    progress.accept(solver.name() + ": sampling its code");
                    timer.record(answered, recording);
                }
            };
            samples = BoardTimes.of(
                    timer, boards, own.isEmpty() ? timer.after(FIRST_PASS) : () -> false, warmUp, MORE_PASSES);
            if (samples.isEmpty()) {
                throw new UsageException(solver.name() + " takes none of these boards.");
            }

            if (search.isPresent()) {
                found = Optional.of(
                        searchForWorst(solver, new BoardTimer<>(runner, limit, true), samples.get(0), promised));
            }
        }
        HotCode code = Files.exists(recording) ? HotCode.read(recording, solver.isBuiltIn()) : HotCode.NONE;
        if (code.samples() == 0) {
            notes.add(
                    solver.traits().runsInJvm()
                            ? "The Flight Recorder took no sample in its code."
                            : "Hot methods and lines are missing: they can only be shown for a solver on the JVM.");
        }
        List<Profile.Drawn<B>> slowest = new ArrayList<>();
        found.filter(worst -> !worst.board().equals(samples.get(0).board()))
                .ifPresent(worst -> slowest.add(draw(worst, true)));
        Stream.concat(
                        samples.stream().filter(Sample::crashed).limit(1),
                        samples.stream().filter(each -> !each.crashed()))
                .limit(BoardTimes.SLOWEST)
                .forEach(sample -> slowest.add(draw(sample, false)));
        return new Profile<>(new SolverTimes<>(solver.name(), samples), slowest, code, solver.sourceLines(), notes);
    }

    /** Puts profiles side by side. One that is alone gets the times of a reference solver, unless it is that solver's. */
    public ProfileRun<B> compare(List<Profile<B>> profiles, Optional<SolverInfo> reference) {
        SolverTimes<B> first = profiles.get(0).times();
        return new ProfileRun<>(
                puzzle,
                own.isEmpty() ? "the workload " + workload.name() : "yours",
                profiles,
                reference
                        .filter(other -> profiles.size() == 1 && !other.name().equals(first.solver()))
                        .map(other -> timesOf(other, Lists.transform(first.samples(), Sample::board))));
    }

    private Sample<B> searchForWorst(SolverInfo solver, BoardTimer<B> timer, Sample<B> start, Predicate<B> promised) {
        long end = System.nanoTime() + search.orElseThrow().toNanos();
        return new WorstBoardSearch<>(
                        new EliteSearch<>(
                                puzzle, promised, workload.boards(~seed).iterator(), seed),
                        timer,
                        () -> System.nanoTime() - end >= 0,
                        worst -> progress.accept(String.format(
                                Locale.ROOT,
                                "%s: %d s left, slowest so far %,.3f ms on %s",
                                solver.name(),
                                Math.max(0, end - System.nanoTime()) / 1_000_000_000,
                                worst.nanos() / 1e6,
                                Printable.quote(worst.board().toLine()))))
                .from(start);
    }

    private SolverTimes<B> timesOf(SolverInfo other, List<B> boards) {
        progress.accept(other.name() + ": timing the same boards");
        try (Runner<B> runner = checker.runner(puzzle, other, AnswerFormatter.LINE)) {
            BoardTimer<B> timer = new BoardTimer<>(runner, limit, false);
            return new SolverTimes<>(
                    other.name(), BoardTimes.of(timer, boards, () -> false, timer::warmUp, MORE_PASSES));
        }
    }

    private Profile.Drawn<B> draw(Sample<B> sample, boolean searched) {
        return new Profile.Drawn<>(sample, puzzle.draw(sample.board(), Style.PLAIN), searched);
    }
}
