package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

/** The exchange of two side-by-side cells. {@code from} is always the first of them in reading order. */
public record Swap(Cell from, Cell to) {
    /** Takes two neighbours in either order. */
    public Swap {
        long down = (long) to.row() - from.row();
        long right = (long) to.column() - from.column();
        checkArgument(Math.abs(down) + Math.abs(right) == 1, "%s and %s are not side by side", from, to);
        if (down + right < 0) {
            Cell first = to;
            to = from;
            from = first;
        }
    }
}
