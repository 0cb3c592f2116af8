package org.puzzlebox.benchmarks.internal.race;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.Question;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.check.JudgedAttempt;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Judgement;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.text.Plural;

/**
 * What a solver made of a race's boards before it was timed.
 *
 * @param row with the judge's findings, and a status other than {@code TIMED} if it is not to be timed
 * @param passNanos a guess at the time of a warm pass
 */
record Inspection(Row row, double passNanos) {
    private static final int MOST_BOARDS = 1024;
    private static final int MOST_CHARS = 1 << 22;
    private static final int LEAST_BATCHES = 4;

    /** Code that has run once is about so much slower than it will be. */
    private static final double COLD = 4;

    /** Some systems count a thread's time in coarse ticks, and a short pass as nothing. */
    private static final double LEAST_PASS_NANOS = 200_000;

    /** For each batch, the judge has so many times the limit of a pass. A win needs its word on all that it can judge. */
    private static final int JUDGE_FACTOR = 3;

    /** Runs the solver over all boards. One that is too slow gets a second pass, in case the first was a stall. */
    static <B extends Board> Inspection of(Event<B> event, SolverInfo solver, List<B> boards) {
        Question<B, ?> question = solver.traits().question(event.puzzle());
        if (!event.askedFor() && !boards.stream().allMatch(question::withinLimits)) {
            return stop(event.row(solver), Row.Status.SKIPPED, "beyond LeetCode's limits; --workload runs it anyway");
        }
        try (Runner<B> runner = event.checker().runner(event.puzzle(), solver, AnswerFormatter.LINE)) {
            Inspection first = pass(event, event.row(solver), question, runner, boards);
            return first.row.status() == Row.Status.TOO_SLOW
                    ? pass(event, event.row(solver), question, runner, boards)
                    : first;
        }
    }

    private static <B extends Board> Inspection pass(
            Event<B> event, Row row, Question<B, ?> question, Runner<B> runner, List<B> boards) {
        Duration judging =
                Comparators.max(event.passLimit(), Duration.ofSeconds(5)).multipliedBy(JUDGE_FACTOR);
        List<JudgedAttempt<B>> doubtful = new ArrayList<>();
        long spent = 0;
        double warmest = 0;
        for (List<B> batch : batches(boards)) {
            Limits limits = Limits.of(event.passLimit().minusNanos(spent));
            List<JudgedAttempt<B>> trials = JudgedAttempt.of(
                    runner, batch, Runner.Call.SOLVE_ALL, limits, isUnfinished(doubtful) ? Duration.ZERO : judging);
            for (JudgedAttempt<B> trial : trials) {
                if (trial.declined()) {
                    return stop(row, Row.Status.SKIPPED, "does not take these boards");
                } else if (trial.timedOut()) {
                    return stop(
                            row, Row.Status.TOO_SLOW, "over " + Durations.text(event.passLimit()) + " for one pass");
                } else if (trial.attempt() instanceof Attempt.Crashed crash) {
                    return batch.stream().allMatch(question::withinLimits)
                            ? stop(row, Row.Status.CRASHED, crash.what())
                            : stop(
                                    row,
                                    Row.Status.SKIPPED,
                                    "beyond LeetCode's limits, where it failed: " + crash.what());
                } else if (trial.judgement().kind() != Judgement.Kind.RIGHT) {
                    doubtful.add(trial);
                }
                spent += trial.nanos();
            }
            warmest = trials.get(0).nanos();
        }
        Row judged =
                new Row(row.key(), row.entrant(), row.status(), "", findings(doubtful, question), Optional.empty());
        double pass = Math.max(warmest * boards.size(), LEAST_PASS_NANOS);
        return new Inspection(judged, pass > Pace.TURN_NANOS * COLD ? pass : pass / COLD);
    }

    private static boolean isUnfinished(List<? extends JudgedAttempt<?>> trials) {
        return trials.stream().anyMatch(trial -> trial.judgement().kind() == Judgement.Kind.UNFINISHED);
    }

    private static <B extends Board> Row.Findings findings(List<JudgedAttempt<B>> doubtful, Question<B, ?> question) {
        List<JudgedAttempt<B>> faulty =
                doubtful.stream().filter(trial -> trial.judgement().faulty()).toList();
        int wrong = (int) faulty.stream()
                .filter(trial -> question.withinLimits(trial.board()))
                .count();
        String objection = wrong < faulty.size()
                ? "wrong on " + Plural.of(faulty.size() - wrong, "board") + " beyond LeetCode's limits"
                : isUnfinished(doubtful) ? "can't win: the judge did not finish (raise --timeout)" : "";
        return new Row.Findings(wrong, doubtful.size() - faulty.size(), objection, false);
    }

    /** Cuts the boards into batches whose memory is bounded, and enough of them that the last meets warm code. */
    private static <B extends Board> List<List<B>> batches(List<B> boards) {
        long longest = boards.stream()
                .mapToLong(board -> board.toLine().length())
                .max()
                .orElse(0);
        long size = Math.min(
                Math.min(MOST_BOARDS, MOST_CHARS / (longest + 1)), (boards.size() + LEAST_BATCHES - 1) / LEAST_BATCHES);
        return Lists.partition(boards, (int) Math.max(1, size));
    }

    private static Inspection stop(Row row, Row.Status status, String why) {
        return new Inspection(row.untimed(status, why), 0);
    }
}
