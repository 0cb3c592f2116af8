package org.puzzlebox.benchmarks.internal.run;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlebox.Board;
import org.puzzlebox.Question;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkSpec;
import org.puzzlebox.benchmarks.internal.stats.Counts;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.check.Failure;
import org.puzzlebox.checker.internal.check.JudgedAttempt;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Judgement;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** Has a solver answer a race's boards before it is timed: as many as fit in the time of a pass, each one judged. */
final class Verifier<B extends Board> {
    /** A batch's memory is bounded, and so is what it takes to find the board on which it hangs. */
    private static final int MOST_BOARDS = 1024;

    private static final int MOST_CHARS = 1 << 22;
    private static final double BATCH_NANOS = 50e6;
    private static final Duration BATCH_LIMIT = Duration.ofSeconds(1);

    /** The counting pass may take so many times as long as the answers did. */
    private static final int COUNTING_FACTOR = 5;

    /** For each batch, the judge has so many times the limit of a board. A win needs its word on all that it can judge. */
    private static final int JUDGE_FACTOR = 3;

    private static final int MOST_QUOTED = 400;
    private static final long PROBE_SEED = 1L << 40;

    /** A solver that gets through no more boards than this is slow for certain. */
    private static final int FEW_BOARDS = 64;

    private static final int MOST_COUNTED = 1 << 13;

    private final BenchmarkSpec<B> spec;
    private final Question<B, ?> question;
    private final Runner<B> runner;
    private final List<B> boards;
    private final Row row;

    private Findings findings = Findings.NONE;
    private boolean judgeGaveUp;
    private int beyondLimits;
    private int done;
    private double spentNanos;
    private double latestNanos;

    /**
     * What the forks need to know of a solver.
     *
     * @param row with the findings, and a status other than {@code TIMED} if it is not to be timed
     * @param boards how many of the race's boards fit in a pass
     * @param nanos a guess at the time of one
     * @param mayRepeat whether it was shown to gain nothing from meeting a board again
     */
    record Verified(Row row, int boards, double nanos, boolean mayRepeat) {}

    private Verifier(BenchmarkSpec<B> spec, SolverInfo solver, Runner<B> runner, List<B> boards) {
        this.spec = spec;
        this.question = solver.traits().question(spec.puzzle());
        this.runner = runner;
        this.boards = boards;
        this.row = spec.row(solver);
    }

    /**
     * Verifies a solver in a child JVM.
     *
     * @param wanted how many boards are worth waiting for until the timeout, because the baseline had so many
     */
    static <B extends Board> Verified verify(BenchmarkSpec<B> spec, SolverInfo solver, List<B> boards, int wanted) {
        try (Runner<B> runner = spec.checker().runner(spec.puzzle(), solver, AnswerFormatter.LINE)) {
            return new Verifier<>(spec, solver, runner, boards).verify(wanted);
        }
    }

    private Verified verify(int wanted) {
        if (!spec.askedFor() && !boards.stream().allMatch(question::withinLimits)) {
            return stopped(row.untimed(Row.Status.SKIPPED, "beyond LeetCode's limits; --workload runs it anyway"));
        }
        double recall = CacheProbe.measure(
                unseenBoards(),
                boards.size(),
                (task, some) -> run(task, some, spec.timeout()).orElse(Double.NaN));

        findings = findings.withRecall(Double.isNaN(recall) ? 1 : recall);
        return answerAndCount(wanted, !Double.isNaN(recall) && !findings.remembers());
    }

    /** The first workload's boards are quick for any solver. They are made only as the probe asks for them. */
    private Iterator<B> unseenBoards() {
        Set<String> met = new HashSet<>();
        return spec.puzzle()
                .workloads()
                .get(0)
                .boards(spec.options().seed() + PROBE_SEED)
                .limit(MOST_BOARDS)
                .filter(board -> question.withinLimits(board) && met.add(board.toLine()))
                .iterator();
    }

    private Verified answerAndCount(int wanted, boolean mayRepeat) {
        Optional<Row> mishap = answer(wanted);
        if (mishap.isPresent()) {
            return stopped(mishap.get());
        }
        double cold = spentNanos / done;
        double fitting = (double) spec.passTime().toNanos() / boards.size();
        Optional<CountingPass.Outcome> counted = run(
                new CountingPass(done < boards.size() && done <= FEW_BOARDS),
                boards.subList(0, Math.min(done, MOST_COUNTED)),
                spec.timeout().plusNanos((long) (COUNTING_FACTOR * spentNanos)));
        double warm = counted.map(CountingPass.Outcome::nanos)
                .filter(time -> mayRepeat && time > 0)
                .orElse(cold);
        if (done < boards.size() && wanted < boards.size() && warm <= fitting) {
            // The solver was only slow to start, and all boards will fit.
            return answerAndCount(boards.size(), mayRepeat);
        }
        findings = findings.withCounts(counted.map(CountingPass.Outcome::counts).orElse(Counts.NONE));
        return new Verified(row.with(findings), done, Math.max(1, warm), mayRepeat);
    }

    /** A solver that fails here will do so on the race's boards too, where that is reported; or it gets no benefit. */
    private <R> Optional<R> run(SolverTask<R> task, List<B> on, Duration limit) {
        return runner.run(task, on, limit) instanceof SolverTask.Done<R> result
                ? Optional.of(result.value())
                : Optional.empty();
    }

    private Verified stopped(Row outcome) {
        return new Verified(outcome.with(findings), 0, 0, false);
    }

    /** Goes through the boards in growing batches, and returns the row as it ends if the solver can't be timed. */
    private Optional<Row> answer(int wanted) {
        long longest = boards.stream()
                .limit(MOST_BOARDS)
                .mapToLong(board -> board.toLine().length())
                .max()
                .orElse(0);
        int singlyUntil = 1;
        while (done < boards.size() && !hasHadEnough(wanted)) {
            double fitting = Math.min(Math.min(MOST_BOARDS, MOST_CHARS / (longest + 1.0)), BATCH_NANOS / latestNanos);
            int size = done < singlyUntil
                    ? 1
                    : Math.min(Integer.lowestOneBit(done), Integer.highestOneBit((int) Math.max(1, fitting)));
            List<B> batch = boards.subList(done, Math.min(boards.size(), done + size));
            Duration limit = batch.size() == 1 ? spec.timeout() : Comparators.min(spec.timeout(), BATCH_LIMIT);
            Duration judging = judgeGaveUp
                    ? Duration.ZERO
                    : Comparators.max(spec.timeout(), Duration.ofSeconds(5)).multipliedBy(JUDGE_FACTOR);
            List<JudgedAttempt<B>> attempts =
                    JudgedAttempt.of(runner, batch, Runner.Call.SOLVE_ALL, Limits.of(limit), judging);
            if (batch.size() > 1 && attempts.get(0).timedOut()) {
                singlyUntil = done + batch.size();
                continue;
            }
            for (JudgedAttempt<B> attempt : attempts) {
                if (!(attempt.attempt() instanceof Attempt.Answered)) {
                    return Optional.of(unanswered(attempt, batch));
                }
                note(attempt);
            }
        }
        return Optional.empty();
    }

    /**
     * The board that uses up the time stays in, or a solver could hide its slowest board by being slow on it. The pass
     * ends on a round number, which can be cut into equal parts.
     */
    private boolean hasHadEnough(int wanted) {
        double allowed = (double) spec.passTime().toNanos();

        if (done < wanted) {
            allowed = Math.max(allowed, (double) spec.timeout().toNanos());
        }
        return spentNanos > allowed && done / Integer.lowestOneBit(done) < 16;
    }

    private Row unanswered(JudgedAttempt<B> attempt, List<B> batch) {
        if (attempt.attempt() instanceof Attempt.Crashed crash) {
            return batch.stream().allMatch(question::withinLimits)
                    ? row.untimed(Row.Status.CRASHED, crash.what())
                    : row.untimed(Row.Status.SKIPPED, "beyond LeetCode's limits, where it failed: " + crash.what());
        } else if (attempt.timedOut()) {
            return row.tooSlow(
                    (spentNanos + (double) spec.timeout().toNanos()) / (done + 1),
                    "board " + (done + 1) + " takes over " + Durations.text(spec.timeout()) + ": "
                            + quote(attempt.board().toLine()));
        }
        return row.untimed(Row.Status.SKIPPED, "does not take these boards");
    }

    private void note(JudgedAttempt<B> attempt) {
        done++;
        spentNanos += (double) attempt.nanos();
        latestNanos = (double) attempt.nanos();
        Optional<Failure<B>> failure = attempt.failure();
        if (failure.isPresent() && question.withinLimits(attempt.board())) {
            findings = findings.withWrong(describe(failure.get()));
        } else if (failure.isPresent()) {
            findings = findings.withObjection(
                    "wrong on " + Plural.of(++beyondLimits, "board") + " beyond LeetCode's limits");
        } else if (attempt.unjudged()) {
            findings = findings.withUnchecked();
            if (attempt.judgement().kind() == Judgement.Kind.UNFINISHED) {
                judgeGaveUp = true;
                findings = findings.withObjection("can't win: the judge did not finish (raise --timeout)");
            }
        }
    }

    /** Names a failing board and both answers, on one line. */
    static String describe(Failure<?> failure) {
        return "on " + quote(failure.board().toLine()) + ", "
                + (failure.expected().isEmpty() ? "" : "expected " + quote(failure.expected()) + " but ")
                + "got " + quote(failure.actual());
    }

    /** Quotes a board or an answer whole, unless it is too long for anyone to read. */
    static String quote(String line) {
        return '"' + Printable.of(Ascii.truncate(line, MOST_QUOTED, "...")) + '"';
    }
}
