package org.puzzlebox.benchmarks.internal.stats;

/**
 * How much time a race gets, unless JMH's flags say otherwise. Most goes where the user asked the finest question.
 *
 * @param warmUps the iterations of a fork's warm-up
 * @param turns those of a fast row in each fork. More are a cheap way to precision
 */
public record Effort(Schedule schedule, int warmUps, int turns) {
    private static final Effort RACE = new Effort(Schedule.of(5, 10, 20), 20, 40);
    private static final Effort GATE = new Effort(Schedule.of(5, 10, 20, 30), 20, 40);
    private static final Effort QUICK_RACE = new Effort(Schedule.of(3, 6), 5, 12);
    private static final Effort QUICK_GATE = new Effort(Schedule.of(3, 6, 12, 24), 5, 40);

    /** A sweep is about the shape of a curve, and not about ties. */
    private static final Effort QUICK_SWEEP = new Effort(Schedule.of(3), 5, 12);

    /** Returns the effort for a race, which is gated if its rows are compared with earlier ones. */
    public static Effort of(boolean quick, boolean gated, boolean inSweep) {
        if (gated) {
            return quick ? QUICK_GATE : GATE;
        } else if (quick) {
            return inSweep ? QUICK_SWEEP : QUICK_RACE;
        }
        return RACE;
    }
}
