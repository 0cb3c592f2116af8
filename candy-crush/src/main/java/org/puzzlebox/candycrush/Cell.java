package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A place on a board.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 */
public record Cell(int row, int column) {
    /**
     * Makes a cell.
     *
     * @throws IllegalArgumentException if the row or the column is negative
     */
    public Cell {
        checkArgument(row >= 0 && column >= 0, "no cell has row %s and column %s", row, column);
    }
}
