package org.puzzlebox.candycrush;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The swaps of a game, as an immutable list that shares its start with the games before it.
 *
 * <p>A bot plays a million swaps a second, so they are packed, and cost four bytes each. A node holds up to six. They lie
 * below a leading 1 bit, with the latest lowest. Each has ten bits: four for the row, five for the column, and one that
 * is set for a swap downward.
 */
final class History {
    static final History EMPTY = new History(null, 1);

    private static final int BITS = 10;
    private static final long FULL = 1L << (6 * BITS);

    private final @Nullable History earlier;
    private final long packed;

    private History(@Nullable History earlier, long packed) {
        this.earlier = earlier;
        this.packed = packed;
    }

    /** Returns the history with one more swap, which lies within 16 rows and 32 columns. */
    History plus(Swap swap) {
        Cell from = swap.from();
        int code = (from.row() << 6) | (from.column() << 1) | (swap.to().row() - from.row());
        return packed < FULL ? new History(earlier, (packed << BITS) | code) : new History(this, (1L << BITS) | code);
    }

    /** Returns the swaps, the earliest first. */
    List<Swap> toList() {
        List<Swap> swaps = new ArrayList<>();
        for (History node = this; node != null; node = node.earlier) {
            for (long rest = node.packed; rest != 1; rest >>>= BITS) {
                int row = (int) (rest >>> 6) & 15;
                int column = (int) (rest >>> 1) & 31;
                int down = (int) rest & 1;
                swaps.add(new Swap(new Cell(row, column), new Cell(row + down, column + 1 - down)));
            }
        }
        Collections.reverse(swaps);
        return Collections.unmodifiableList(swaps);
    }
}
