package org.puzzlebox.checker.internal.check;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Judgement;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.text.Printable;

/**
 * A board, what happened to it, and what the judge said.
 *
 * @param nanos its share of the solver's time for its batch
 */
public record JudgedAttempt<B extends Board>(
        B board, Attempt attempt, Judgement judgement, long nanos, Duration limit) {
    /** Judges are meant to be quick, but a tight limit on the solver is no reason to rush them. */
    private static final Duration LEAST_JUDGING_TIME = Duration.ofSeconds(10);

    /** Has boards solved as one batch, and judged. */
    public static <B extends Board> List<JudgedAttempt<B>> of(
            Runner<B> runner, List<B> boards, Runner.Call call, Limits limits) {
        return of(runner, boards, call, limits, Comparators.max(Duration.ofNanos(limits.nanos()), LEAST_JUDGING_TIME));
    }

    /** Does the same, with a limit for the judge. */
    public static <B extends Board> List<JudgedAttempt<B>> of(
            Runner<B> runner, List<B> boards, Runner.Call call, Limits limits, Duration judging) {
        Batch batch = runner.solve(boards, call, limits);
        List<Judgement> judgements = batch.attempts().stream().anyMatch(Attempt.Answered.class::isInstance)
                ? runner.judge(judging)
                : Collections.nCopies(boards.size(), Judgement.NO_ANSWER);
        return IntStream.range(0, boards.size())
                .mapToObj(i -> new JudgedAttempt<>(
                        boards.get(i),
                        batch.attempts().get(i),
                        judgements.get(i),
                        batch.nanos() / boards.size(),
                        Duration.ofNanos(limits.nanos())))
                .toList();
    }

    /** Returns whether the solver did not take the board. */
    public boolean declined() {
        return attempt instanceof Attempt.Declined;
    }

    /** Returns whether the solver's time ran out. */
    public boolean timedOut() {
        return attempt instanceof Attempt.TimedOut;
    }

    /** Returns whether neither the solver nor the judge was cut short. */
    boolean finished() {
        return declined() || (attempt instanceof Attempt.Answered && judgement.kind() != Judgement.Kind.UNFINISHED);
    }

    /** Returns whether there is an answer, but no verdict on it. */
    public boolean unjudged() {
        return attempt instanceof Attempt.Answered && judgement.kind() != Judgement.Kind.RIGHT && !judgement.faulty();
    }

    /** Returns how the solver failed, if it did. */
    public Optional<Failure<B>> failure() {
        if (attempt instanceof Attempt.Crashed crash) {
            return Optional.of(new Failure<>(board, Failure.Kind.CRASH, "", crash.what(), crash.where()));
        } else if (attempt instanceof Attempt.Answered answer && judgement.faulty()) {
            Failure.Kind kind = judgement.kind() == Judgement.Kind.WRONG ? Failure.Kind.WRONG : Failure.Kind.INFERIOR;
            return Optional.of(
                    new Failure<>(board, kind, judgement.expected(), Printable.of(answer.text()), judgement.why()));
        }
        return timedOut()
                ? Optional.of(
                        new Failure<>(board, Failure.Kind.TIMEOUT, "", "no answer within " + Durations.text(limit), ""))
                : Optional.empty();
    }
}
