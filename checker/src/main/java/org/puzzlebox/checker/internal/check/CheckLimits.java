package org.puzzlebox.checker.internal.check;

import java.time.Duration;

/**
 * The limits of a check.
 *
 * @param timeout the solver's own time for each board
 * @param budget the time on the wall for all of them
 */
public record CheckLimits(Duration timeout, Duration budget) {
    /** The default of {@code --timeout}. */
    public static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** The default of {@code --budget}. */
    public static final Duration BUDGET = Duration.ofMinutes(2);
}
