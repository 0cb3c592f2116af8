package org.puzzlebox.sudoku.internal.logic;

import com.google.common.collect.ImmutableList;

/** Finds n sets that have only n members between them. Naked and hidden subsets and fish are all that. */
final class Tuples {
    /** By size. */
    static final ImmutableList<String> NAMES = ImmutableList.of("", "single", "pair", "triple", "quad", "quintet");

    /** Gets each tuple. */
    interface Found {
        /** Takes which sets they are, and their members. */
        void accept(int chosen, int members);
    }

    private Tuples() {}

    /** Returns which of nine sets, from an offset on, could be in a tuple of some size; or none if too few could. */
    static int eligible(int[] sets, int offset, int size) {
        int eligible = 0;
        for (int i = 0; i < 9; i++) {
            int count = Geometry.size(sets[offset + i]);
            // Both are negative just if the count is from 2 to the size. A branch on that could not be foreseen.
            eligible |= (((1 - count) & (count - size - 1)) >>> 31) << i;
        }
        return Geometry.size(eligible) >= size ? eligible : 0;
    }

    /** Looks among some of nine sets, from an offset on. */
    static void find(int[] sets, int offset, int among, int size, Found found) {
        extend(sets, offset, among, size, 0, 0, found);
    }

    /** Does the same for the tuples that hold some chosen sets, which have some members. */
    static void extend(int[] sets, int offset, int among, int size, int chosen, int members, Found found) {
        if (Geometry.size(chosen) == size && Geometry.size(members) == size) {
            found.accept(chosen, members);
        }
        for (int rest = Geometry.size(chosen) < size ? among : 0; rest != 0; rest &= rest - 1) {
            int more = members | sets[offset + Geometry.first(rest)];
            if (Geometry.size(more) <= size) {
                extend(sets, offset, rest & (rest - 1), size, chosen | (rest & -rest), more, found);
            }
        }
    }
}
