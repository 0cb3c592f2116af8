package org.puzzlebox.checker.internal.check;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Exit;

/**
 * The result of checking one solver.
 *
 * @param cases how many distinct boards it was held to, a failing one included
 * @param unchecked how many of its answers were not judged
 * @param note why the check is incomplete or an error, and what to do; or else what it left out. May be empty
 * @param limit the time limit under which the failure shows
 * @param alone whether the failing board fails by itself, and not only in a batch or after other boards
 * @param prints what the solver printed on each of the boards that were watched, if anything
 */
public record Report<B extends Board>(
        Outcome outcome,
        long cases,
        long unchecked,
        String note,
        Optional<Failure<B>> failure,
        Duration limit,
        boolean alone,
        Map<B, String> prints) {
    /** The verdicts on a solver. */
    public enum Outcome {
        PASS(Exit.OK),
        WRONG(Exit.FAILED),
        CRASH(Exit.FAILED),
        TIMEOUT(Exit.FAILED),
        /** Nothing wrong was seen, but not every board was answered and judged. */
        INCOMPLETE(Exit.UNDECIDED),
        /** The solver never ran. */
        ERROR(Exit.BAD_INPUT);

        private final int status;

        Outcome(int status) {
            this.status = status;
        }

        /** Returns the exit status. */
        public int status() {
            return status;
        }

        @Override
        public String toString() {
            return Ascii.toLowerCase(name());
        }
    }

    /** Returns the report on a solver that never ran. */
    public static <B extends Board> Report<B> error(String why) {
        return of(Outcome.ERROR, 0, 0, why);
    }

    static <B extends Board> Report<B> of(Outcome outcome, long cases, long unchecked, String note) {
        return new Report<>(outcome, cases, unchecked, note, Optional.empty(), Duration.ZERO, true, Map.of());
    }

    static <B extends Board> Report<B> of(
            Failure<B> failure, long cases, long unchecked, Duration limit, boolean alone) {
        Outcome outcome = switch (failure.kind()) {
            case INFERIOR, WRONG -> Outcome.WRONG;
            case CRASH -> Outcome.CRASH;
            case TIMEOUT -> Outcome.TIMEOUT;
        };
        return new Report<>(outcome, cases, unchecked, "", Optional.of(failure), limit, alone, Map.of());
    }

    Report<B> withPrints(Map<B, String> texts) {
        return new Report<>(outcome, cases, unchecked, note, failure, limit, alone, texts);
    }

    /** Returns this report with the right answer to its failing board, if the judge did not give it. */
    public Report<B> withExpected(Function<B, String> answer) {
        return new Report<>(
                outcome,
                cases,
                unchecked,
                note,
                failure.map(
                        found -> found.expected().isEmpty() ? found.withExpected(answer.apply(found.board())) : found),
                limit,
                alone,
                prints);
    }
}
