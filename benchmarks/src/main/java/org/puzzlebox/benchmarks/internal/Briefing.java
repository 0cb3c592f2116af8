package org.puzzlebox.benchmarks.internal;

import java.io.Serializable;
import org.puzzlebox.checker.internal.run.SolverFactory;

/**
 * What a fork is to time.
 *
 * @param boards a file with a board to a line
 * @param spares other boards, in the same form, for {@link Recall}
 * @param repeats how many passes over the boards make one timed call
 * @param settleNanos the most that the fork may spend on warming up
 */
public record Briefing(SolverFactory solver, boolean inJvm, String boards, String spares, int repeats, long settleNanos)
        implements Serializable {}
