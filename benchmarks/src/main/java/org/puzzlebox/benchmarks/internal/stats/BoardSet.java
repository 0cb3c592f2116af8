package org.puzzlebox.benchmarks.internal.stats;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.puzzlebox.internal.text.Plural;

/**
 * The boards of a race.
 *
 * @param digest tells these boards from others of the same name
 * @param size their place in the puzzle's growth series
 * @param seed what they were made from, unless they are the user's own
 * @param step their place in a sweep
 */
public record BoardSet(
        String puzzle,
        String workload,
        String description,
        int count,
        String digest,
        OptionalInt size,
        OptionalLong seed,
        Optional<Sweep.Step> step) {
    /** Says what the boards are. */
    public String details() {
        return (description.isEmpty() ? "" : description + "; ") + Plural.of(count, "board");
    }
}
