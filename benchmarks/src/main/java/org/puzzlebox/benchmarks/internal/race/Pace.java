package org.puzzlebox.benchmarks.internal.race;

/**
 * How a fork's work is cut into turns.
 *
 * @param passNanos the time of a pass that this is meant for
 * @param repeats the passes in one timed call
 * @param turns how many of a heat's rounds the fork takes part in
 */
record Pace(double passNanos, int repeats, int turns, boolean capped) {
    /** A driver holds a copy of each board of a call. So many make the exchange with it cost next to nothing. */
    private static final int MOST_COPIES = 1 << 16;

    /** The least time of a turn. Noise on a shared machine comes and goes within a second. */
    static final long TURN_NANOS = 10_000_000;

    /** JMH times each call by itself, which it can do well only above this. */
    private static final double LEAST_CALL_NANOS = 1e6;

    /** A slow row takes part in fewer rounds, so that it takes about as long as the others. */
    static Pace of(double passNanos, int rounds) {
        return of(passNanos, rounds, Integer.MAX_VALUE);
    }

    /** Does the same for a solution in another language, on so many boards. */
    static Pace ofDriver(double passNanos, int rounds, int boards) {
        return of(passNanos, rounds, Math.max(1, MOST_COPIES / boards));
    }

    private static Pace of(double passNanos, int rounds, int mostRepeats) {
        int repeats = (int) Math.min(mostRepeats, Math.ceil(3 * LEAST_CALL_NANOS / Math.max(1, passNanos)));
        double turns = 1.5 * rounds * TURN_NANOS / (passNanos * repeats);
        return new Pace(
                passNanos, repeats, (int) Math.max(1, Math.min(rounds, Math.round(turns))), repeats == mostRepeats);
    }

    /** Returns whether this will do for a pass that turns out to take so long. */
    boolean suits(double trueNanos, int rounds) {
        return (capped || trueNanos * repeats > 1.2 * LEAST_CALL_NANOS)
                && (trueNanos < 4 * passNanos || trueNanos * repeats * turns < 6.0 * rounds * TURN_NANOS);
    }

    /** Returns whether a fork with so many turns has one in a round. They are spread evenly. */
    static boolean hasTurn(int turns, int round, int rounds) {
        return Math.round((round + 1.0) * turns / rounds) > Math.round((double) round * turns / rounds);
    }
}
