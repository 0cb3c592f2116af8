package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

/** A place on a board, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** Refuses a negative row or column. */
    public Cell {
        checkArgument(row >= 0 && column >= 0, "no cell has row %s and column %s", row, column);
    }
}
