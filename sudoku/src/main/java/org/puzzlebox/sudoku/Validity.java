package org.puzzlebox.sudoku;

import java.util.List;

/**
 * The answer to {@code sudoku-valid}.
 *
 * @param conflicts every cell whose digit stands again in its row, column or box, in reading order
 */
public record Validity(List<Cell> conflicts) {
    /** The answer to every grid with no clash. */
    public static final Validity VALID = new Validity(List.of());

    /** Copies the cells. */
    public Validity {
        conflicts = List.copyOf(conflicts);
    }

    /** Returns whether no digit clashes. */
    public boolean isValid() {
        return conflicts.isEmpty();
    }

    /** A place in a grid, counted from 0 at the top left. */
    public record Cell(int row, int column) {}
}
