package org.puzzlebox.checker.internal.check;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.process.Deadline;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.Traits;

/**
 * A solver under examination.
 *
 * @param strict whether a legal answer that is not the best counts against it
 */
public record SolverUnderTest<B extends Board>(Puzzle<B, ?> puzzle, Traits traits, Runner<B> runner, boolean strict) {
    private static final Duration SHRINK_TIME = Duration.ofSeconds(6);

    /** Shrinking a loop would take too long under the full limit. */
    private static final Duration SHRINK_LIMIT = Duration.ofSeconds(1);

    boolean withinLimits(B board) {
        return traits.question(puzzle).withinLimits(board);
    }

    /** Returns whether the solver is started afresh for each call, so that it matters which boards go together. */
    boolean startsForEachCall() {
        return traits.callForGroups() == Runner.Call.SOLVE_ALL;
    }

    Optional<Failure<B>> firstFailure(List<JudgedAttempt<B>> trials) {
        return trials.stream().flatMap(trial -> failure(trial).stream()).findFirst();
    }

    Optional<Failure<B>> failure(JudgedAttempt<B> trial) {
        return trial.failure().filter(failure -> strict || failure.kind() != Failure.Kind.INFERIOR);
    }

    /** Shrinks a failure, and makes sure that what is reported fails again for a solver that has seen no other board. */
    CheckReport<B> narrow(Failure<B> first, Limits limits, Coverage coverage, Clock clock) {
        Duration full = Duration.ofNanos(limits.nanos());
        boolean loops = first.kind() == Failure.Kind.TIMEOUT;
        Duration time = loops ? Comparators.min(full, SHRINK_LIMIT) : full;
        Function<B, Optional<Failure<B>>> trial = board -> alone(board, Limits.of(time, limits.quickOnly()));
        Failure<B> smallest = new Shrinker<B>(
                        puzzle, board -> withinLimits(board) ? trial.apply(board) : Optional.empty())
                .shrink(first, Deadline.after(clock, SHRINK_TIME));
        for (Failure<B> candidate : new LinkedHashSet<>(List.of(smallest, first))) {
            runner.restart();
            if (trial.apply(candidate.board())
                    .filter(again -> again.kind() == first.kind())
                    .isPresent()) {
                return CheckReport.of(candidate, coverage, candidate.equals(first) ? full : time, true);
            }
        }
        return CheckReport.of(first, coverage, full, false);
    }

    private Optional<Failure<B>> alone(B board, Limits limits) {
        Function<Runner.Call, Optional<Failure<B>>> by = call -> failure(
                        JudgedAttempt.of(runner, List.of(board), call, limits).get(0))
                .map(found -> found.withPrints(runner.printed()));
        return by.apply(Runner.Call.SOLVE)
                .or(() -> traits.batches() ? by.apply(Runner.Call.SOLVE_ALL) : Optional.empty());
    }
}
