package org.puzzlebox.sudoku;

import java.util.List;

/**
 * Which digits of a grid clash, as {@link Sudoku#validate} finds them.
 *
 * @param conflicts every cell whose digit stands again in its row, column or box, in reading order
 */
public record Validity(List<Cell> conflicts) {
    /** The answer to every grid with no clash. */
    public static final Validity VALID = new Validity(List.of());

    /** Makes the answer with its own copy of the cells. */
    public Validity {
        conflicts = List.copyOf(conflicts);
    }

    /** Returns whether no digit clashes. */
    public boolean isValid() {
        return conflicts.isEmpty();
    }

    /**
     * A place in a grid.
     *
     * @param row counted from 0 at the top
     * @param column counted from 0 at the left
     */
    public record Cell(int row, int column) {}
}
