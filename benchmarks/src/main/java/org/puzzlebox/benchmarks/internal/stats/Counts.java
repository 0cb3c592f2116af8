package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.io.Serializable;
import java.util.Map;
import java.util.NavigableMap;

/**
 * A solver's own counts of its work, each a mean for one board.
 *
 * @param byBoards the means for the first 1, 2, 4 and so on boards, and for all that were counted. Two slow solvers get
 *     through different numbers of boards, and this lets them be compared on the same ones
 */
public record Counts(NavigableMap<Integer, Map<String, Double>> byBoards) implements Serializable {
    /** Nothing was counted. */
    public static final Counts NONE = new Counts(ImmutableSortedMap.of());

    /** Returns the means for all boards that were counted. */
    public Map<String, Double> means() {
        return byBoards.isEmpty() ? Map.of() : byBoards.lastEntry().getValue();
    }

    /** Returns the means for as many boards as another solver was counted on too. */
    public Map<String, Double> meansBeside(Counts other) {
        return new Counts(Maps.filterKeys(byBoards, other.byBoards::containsKey)).means();
    }
}
