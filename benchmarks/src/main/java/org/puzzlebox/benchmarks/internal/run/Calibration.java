package org.puzzlebox.benchmarks.internal.run;

/**
 * How a fork's work is cut into calls and turns. A poor guess at the solver's speed makes turns uneven, but no time wrong.
 *
 * @param parts how many calls one pass over the boards is cut into
 * @param repeats how often a call solves its part
 * @param callNanos about how long a call takes
 * @param turns how many turns the fork has. They are enough for a whole pass
 */
record Calibration(int parts, int repeats, double callNanos, int turns) {
    /** The least time of a turn. Noise on a shared machine comes and goes within a second. */
    static final long TURN_NANOS = 10_000_000;

    /** In a call of this length, reading the clock and asking a solution's process cost next to nothing. */
    private static final double CALL_NANOS = 3e6;

    /** A solution that changes its boards needs a copy of each board of a call. */
    private static final int MOST_COPIES = 1 << 16;

    /**
     * Plans a fork.
     *
     * @param nanos a guess at the time of a board
     * @param mostTurns the turns of a fast row. A slow one has fewer, so that it takes about as long
     * @param whole whether the solver is faster on batches, so that it must get all boards in each call
     * @param mayRepeat whether a board may count more than once
     */
    static Calibration of(int boards, double nanos, int mostTurns, boolean whole, boolean mayRepeat) {
        double pass = boards * nanos;
        int parts = whole ? 1 : (int) Math.max(1, Math.min(mostTurns, pass / CALL_NANOS));
        while (boards % parts != 0) {
            parts--;
        }
        int mostRepeats = MOST_COPIES / boards;
        int repeats = mayRepeat ? (int) Math.max(1, Math.min(mostRepeats, Math.ceil(CALL_NANOS / pass))) : 1;
        double call = pass * repeats / parts;
        long turns = mayRepeat ? Math.round(1.5 * mostTurns * TURN_NANOS / call) : 0;
        return new Calibration(parts, repeats, call, (int) Math.max(parts, Math.min(mostTurns, turns)));
    }

    /** Returns whether a fork with so many turns has one in a cycle. They are spread evenly. */
    static boolean hasTurn(int turns, int cycle, int cycles) {
        return Math.round((cycle + 1.0) * turns / cycles) > Math.round((double) cycle * turns / cycles);
    }
}
