package org.puzzlebox.checker.internal.run;

import java.io.Serializable;
import java.time.Duration;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.process.Clock;

/**
 * What a batch is held to.
 *
 * @param nanos the solver's {@linkplain Clock own time} for the whole batch, or 0 for no limit
 * @param quickOnly whether boards that the solver is not {@linkplain Solver#isQuickOn quick on} are declined
 */
public record Limits(long nanos, boolean quickOnly) implements Serializable {
    /** The time that any solver has to load, however short the limit for a board. */
    public static final Duration LOADING = Duration.ofSeconds(15);
    /** Any board that the solver accepts, for as long as it takes. */
    public static final Limits NONE = new Limits(0, false);

    /** Returns a limit on time alone. */
    public static Limits of(Duration time) {
        return of(time, false);
    }

    /** Returns a limit on time, and maybe on the boards. */
    public static Limits of(Duration time, boolean quickOnly) {
        return new Limits(Math.max(1, time.toNanos()), quickOnly);
    }
}
