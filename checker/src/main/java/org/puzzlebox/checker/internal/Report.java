package org.puzzlebox.checker.internal;

import java.time.Duration;
import java.util.Optional;
import org.puzzlebox.Board;

/**
 * The result of checking one solver.
 *
 * @param cases how many boards it was given, a failing one included
 * @param unchecked how many of its answers no independent judge could confirm
 * @param limit the time limit under which the failure shows
 * @param alone whether the failing board fails by itself, and not only in a batch or after other boards
 */
public record Report<B extends Board>(
        long cases, long unchecked, Optional<Failure<B>> failure, Duration limit, boolean alone) {

    /** Returns {@code pass}, {@code wrong}, {@code crash} or {@code timeout}. */
    public String verdict() {
        return failure.map(found -> switch (found.finding().kind()) {
                    case CRASH -> "crash";
                    case TIMEOUT -> "timeout";
                    default -> "wrong";
                })
                .orElse("pass");
    }
}
