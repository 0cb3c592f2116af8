package org.puzzlebox.checker.internal.process;

import java.time.Duration;

/** A moment on the wall by which some work should end. */
public record Deadline(Clock clock, long nanoTime) {
    /** Returns the deadline that far from now. */
    public static Deadline after(Clock clock, Duration time) {
        return new Deadline(clock, clock.nanoTime() + time.toNanos());
    }

    /** Returns whether the time is up. */
    public boolean hasPassed() {
        return left().isZero();
    }

    /** Returns the time that is left, which is never negative. */
    public Duration left() {
        return Duration.ofNanos(Math.max(0, nanoTime - clock.nanoTime()));
    }
}
