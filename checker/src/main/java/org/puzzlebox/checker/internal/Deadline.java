package org.puzzlebox.checker.internal;

import java.time.Duration;

/** A moment by which some work should end. */
public record Deadline(long nanoTime) {
    /** Returns the deadline that far from now. */
    public static Deadline after(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
    }

    /** Returns one that no run will reach. */
    public static Deadline never() {
        return after(Duration.ofDays(36_500));
    }

    /** Returns whether the time is up. */
    public boolean hasPassed() {
        return System.nanoTime() - nanoTime >= 0;
    }

    /** Returns the time that is left, which is never negative. */
    public Duration left() {
        return Duration.ofNanos(Math.max(0, nanoTime - System.nanoTime()));
    }
}
