package org.puzzlebox.checker.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One way in which a board can be new. A board is in many niches at once. */
sealed interface Niche {
    /** One measure has a value, which is exact up to 127 and keeps three binary digits above that. */
    record Value(String measure, int level) implements Niche {
        private static final int EXACT = 128;

        static Value of(String measure, int value) {
            int dropped = value < EXACT ? 0 : Integer.numberOfTrailingZeros(Integer.highestOneBit(value)) - 2;
            return new Value(measure, value >> dropped << dropped);
        }
    }

    /** Two measures have these values, which are exact up to 7 and keep one binary digit above that. */
    record Pair(String first, int firstLevel, String second, int secondLevel) implements Niche {
        private static final int EXACT = 8;

        private static int level(int value) {
            return value < EXACT ? value : Integer.highestOneBit(value);
        }
    }

    /** Returns the niches of a board.  */
    static List<Niche> of(Map<String, Integer> measures) {
        List<Niche> niches = new ArrayList<>();
        List<Map.Entry<String, Integer>> earlier = new ArrayList<>();
        for (Map.Entry<String, Integer> measure : measures.entrySet()) {

            niches.add(Value.of(measure.getKey(), measure.getValue()));
            int level = Pair.level(measure.getValue());
            for (Map.Entry<String, Integer> other : earlier) {
                niches.add(new Pair(other.getKey(), Pair.level(other.getValue()), measure.getKey(), level));
            }
            earlier.add(measure);
        }
        return niches;
    }
}
