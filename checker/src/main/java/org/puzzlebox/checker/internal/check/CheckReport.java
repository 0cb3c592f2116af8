package org.puzzlebox.checker.internal.check;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlebox.Board;

/**
 * The result of checking one solver.
 *
 * @param note why the check is incomplete or an error, and what to do; or else what it left out. May be empty
 * @param limit the time limit under which the failure shows
 * @param alone whether the failing board fails by itself, and not only in a batch or after other boards
 * @param prints what the solver printed on each of the boards that were watched, if anything
 */
public record CheckReport<B extends Board>(
        CheckVerdict verdict,
        Coverage coverage,
        String note,
        Optional<Failure<B>> failure,
        Duration limit,
        boolean alone,
        Map<B, String> prints) {
    /** Returns the report on a solver that never ran. */
    public static <B extends Board> CheckReport<B> error(String why) {
        return of(CheckVerdict.ERROR, Coverage.NONE, why);
    }

    static <B extends Board> CheckReport<B> of(CheckVerdict verdict, Coverage coverage, String note) {
        return new CheckReport<>(verdict, coverage, note, Optional.empty(), Duration.ZERO, true, Map.of());
    }

    static <B extends Board> CheckReport<B> of(Failure<B> failure, Coverage coverage, Duration limit, boolean alone) {
        CheckVerdict verdict = switch (failure.kind()) {
            case INFERIOR, WRONG -> CheckVerdict.WRONG;
            case CRASH -> CheckVerdict.CRASH;
            case TIMEOUT -> CheckVerdict.TIMEOUT;
        };
        return new CheckReport<>(verdict, coverage, "", Optional.of(failure), limit, alone, Map.of());
    }

    /** Returns how many distinct boards the solver was held to, a failing one included. */
    public long cases() {
        return coverage.cases();
    }

    CheckReport<B> withPrints(Map<B, String> texts) {
        return new CheckReport<>(verdict, coverage, note, failure, limit, alone, texts);
    }

    /** Returns this report with the right answer to its failing board, if the judge did not give it. */
    public CheckReport<B> withExpected(Function<B, String> answer) {
        return new CheckReport<>(
                verdict,
                coverage,
                note,
                failure.map(
                        found -> found.expected().isEmpty() ? found.withExpected(answer.apply(found.board())) : found),
                limit,
                alone,
                prints);
    }
}
