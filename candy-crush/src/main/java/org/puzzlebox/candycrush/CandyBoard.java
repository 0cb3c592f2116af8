package org.puzzlebox.candycrush;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.candycrush.internal.board.Rows;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Grids;

/** An immutable grid of candies, top row first. A candy is any positive number, and 0 is an empty cell. */
public final class CandyBoard implements Board {
    /** The greatest number of rows, and of columns, that a board can have. */
    public static final int MAX_SIDE = 4096;

    static {
        Shared.register(new Shared.Access() {
            @Override
            public int[][] rows(CandyBoard board) {
                return board.cells;
            }

            @Override
            public CandyBoard adopt(int[][] rows) {
                return new CandyBoard(rows);
            }
        });
    }

    private final int[][] cells;

    private CandyBoard(int[][] cells) {
        this.cells = cells;
    }

    /**
     * Returns a board with a copy of these rows.
     *
     * @throws BoardFormatException if they are empty, ragged or too many, or hold a negative number
     */
    public static CandyBoard of(int[]... rows) {
        int[][] cells = copy(rows);
        checkShape(cells);
        Rows.checkCandies(cells);
        return new CandyBoard(cells);
    }

    static void checkShape(int[][] rows) {
        if (rows.length == 0 || rows.length > MAX_SIDE || rows[0].length > MAX_SIDE) {
            throw new BoardFormatException("a board has 1 to " + MAX_SIDE + " rows and columns");
        }
        for (int row = 0; row < rows.length; row++) {
            Grids.checkWidth(row + 1, rows[row].length, rows[0].length);
        }
    }

    private static int[][] copy(int[][] rows) {
        int[][] copy = new int[rows.length][];
        Arrays.setAll(copy, row -> rows[row].clone());
        return copy;
    }

    /** Returns the number of rows. */
    public int rows() {
        return cells.length;
    }

    /** Returns the number of columns. */
    public int columns() {
        return cells[0].length;
    }

    /** Returns the candy in a cell, or 0. */
    public int get(Cell cell) {
        return cells[cell.row()][cell.column()];
    }

    /** Returns a copy of the rows. */
    public int[][] toArray() {
        return copy(cells);
    }

    /** Returns the rows as nested lists, as in {@code [[1,2],[3,4]]}. */
    @Override
    public String toLine() {
        return Rows.line(cells);
    }

    /** Returns whether another board has the same candies in the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CandyBoard board && Arrays.deepEquals(cells, board.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(cells);
    }

    /** Returns the same text as {@link #toLine}. */
    @Override
    public String toString() {
        return toLine();
    }
}
