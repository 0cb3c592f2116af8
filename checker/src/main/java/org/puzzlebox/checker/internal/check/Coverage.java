package org.puzzlebox.checker.internal.check;

import com.google.common.collect.Iterables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * What a check has tried.
 *
 * @param cases how many distinct boards the solver was held to, a failing one included
 * @param unchecked how many of its answers were not judged
 * @param declined how many boards it did not take
 * @param reached the highest values of the puzzle's first measures on the hard boards that it passed
 */
public record Coverage(long cases, long unchecked, long declined, Map<String, Integer> reached) {
    static final Coverage NONE = new Coverage(0, 0, 0, Map.of());

    private static final int MEASURES_SHOWN = 3;

    static <B extends Board> Map<String, Integer> reached(Puzzle<B, ?> puzzle, List<B> boards) {
        Map<String, Integer> highest = new LinkedHashMap<>();
        for (B board : boards) {
            puzzle.measures(board).entrySet().stream()
                    .limit(MEASURES_SHOWN)
                    .forEach(measure -> highest.merge(measure.getKey(), measure.getValue(), Math::max));
        }
        return highest;
    }

    /** Says how far the boards went, as in "up to 50 rows, 50 columns and 60 rounds", or returns an empty string. */
    public String extent() {
        List<String> parts = reached.entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey())
                .toList();
        if (parts.isEmpty()) {
            return "";
        }
        String allButLast = String.join(", ", parts.subList(0, parts.size() - 1));
        return "up to " + (allButLast.isEmpty() ? "" : allButLast + " and ") + Iterables.getLast(parts);
    }
}
