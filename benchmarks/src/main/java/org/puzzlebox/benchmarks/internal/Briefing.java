package org.puzzlebox.benchmarks.internal;

import java.util.List;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.internal.discovery.Contestant;

/**
 * What a fork is to time.
 *
 * @param boards a file with a board to a line
 * @param spares other boards, in the same form, for {@link Recall}
 * @param repeats how many passes over the boards make one timed call
 * @param settleNanos the most that the fork may spend on warming up
 */
public record Briefing(
        List<Plugin> plugins, Contestant solver, String boards, String spares, int repeats, long settleNanos) {}
