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
import java.util.Random;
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
     * @param reference the solver to show beside it
     * @param recording gets the Flight Recorder's file, for a solver on the JVM
     */
    public Profile<B> run(SolverInfo solver, Optional<SolverInfo> reference, Path recording) throws IOException {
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
                found = Optional.of(climb(solver, new BoardTimer<>(runner, limit, true), samples.get(0), promised));
            }
        }
        HotCode code = Files.exists(recording) ? HotCode.read(recording, solver.isBuiltIn()) : HotCode.NONE;
        if (code.samples() == 0) {
            notes.add(
                    solver.traits().runsInJvm()
                            ? "The Flight Recorder took no sample in its code."
                            : "Hot methods and lines are missing: they can only be shown for a solver on the JVM.");
        }
        List<TimeDistribution> times = Lists.newArrayList(TimeDistribution.of(solver.name(), samples));
        List<Profile.Drawn<B>> slowest = new ArrayList<>();
        if (reference.isPresent() && !reference.get().equals(solver)) {
            times.add(timesOf(reference.get(), Lists.transform(samples, Sample::board)));
        }
        found.filter(worst -> !worst.board().equals(samples.get(0).board()))
                .ifPresent(worst -> slowest.add(draw(worst, true)));
        Stream.concat(
                        samples.stream().filter(Sample::crashed).limit(1),
                        samples.stream().filter(each -> !each.crashed()))
                .limit(BoardTimes.SLOWEST)
                .forEach(sample -> slowest.add(draw(sample, false)));
        String which = own.isEmpty() ? "the workload " + workload.name() : "yours";
        return new Profile<>(
                puzzle,
                Plural.of(samples.size(), "board") + " of " + which,
                times,
                samples,
                slowest,
                code,
                solver.sourceLines(),
                notes);
    }

    private Sample<B> climb(SolverInfo solver, BoardTimer<B> timer, Sample<B> start, Predicate<B> promised) {
        long end = System.nanoTime() + search.orElseThrow().toNanos();
        return new Climb<>(puzzle, promised, workload.boards(~seed).iterator(), new Random(seed))
                .from(
                        start,
                        timer,
                        () -> System.nanoTime() >= end,
                        worst -> progress.accept(String.format(
                                Locale.ROOT,
                                "%s: %d s left, slowest so far %,.3f ms on %s",
                                solver.name(),
                                Math.max(0, end - System.nanoTime()) / 1_000_000_000,
                                worst.nanos() / 1e6,
                                Printable.quote(worst.board().toLine()))));
    }

    private TimeDistribution timesOf(SolverInfo other, List<B> boards) {
        progress.accept(other.name() + ": timing the same boards");
        try (Runner<B> runner = checker.runner(puzzle, other, AnswerFormatter.LINE)) {
            BoardTimer<B> timer = new BoardTimer<>(runner, limit, false);
            return TimeDistribution.of(
                    other.name(), BoardTimes.of(timer, boards, () -> false, timer::warmUp, MORE_PASSES));
        }
    }

    private Profile.Drawn<B> draw(Sample<B> sample, boolean searched) {
        return new Profile.Drawn<>(sample, puzzle.draw(sample.board(), Style.PLAIN), searched);
    }
}
