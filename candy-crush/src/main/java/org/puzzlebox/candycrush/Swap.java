package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A player's move, which exchanges the candies of two cells that are side by side.
 *
 * @param from the upper or the left cell
 * @param to the cell below it or to its right
 */
public record Swap(Cell from, Cell to) {
    /**
     * Makes the swap of two neighbours, which may be given in either order.
     *
     * @throws IllegalArgumentException if they are not side by side
     */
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
