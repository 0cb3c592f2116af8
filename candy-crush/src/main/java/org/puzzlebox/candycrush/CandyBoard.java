package org.puzzlebox.candycrush;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.candycrush.internal.board.Nibbles;
import org.puzzlebox.candycrush.internal.board.Rows;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Grids;

/** An immutable grid of candies, top row first. A candy is any positive number, and 0 is an empty cell. */
public final class CandyBoard implements Board {
    /** The greatest number of rows, and of columns, that a board can have. */
    public static final int MAX_SIDE = 4096;

    private static final int[][] NO_ROWS = {};
    private static final long[] NO_COLUMNS = {};

    static {
        Shared.register(new Shared.Access() {
            @Override
            public int[][] rows(CandyBoard board) {
                return board.isPacked() ? board.toArray() : board.cells;
            }

            @Override
            public CandyBoard adopt(int[][] rows) {
                return keeping(rows);
            }

            @Override
            public long[] packed(CandyBoard board) {
                return board.packed;
            }

            @Override
            public CandyBoard adoptPacked(long[] columns, int height) {
                return new CandyBoard(height, columns, NO_ROWS);
            }
        });
    }

    private final int height;

    // A board is packed whenever it fits, so equal boards have the same form. The other array is empty.
    private final long[] packed;
    private final int[][] cells;

    private CandyBoard(int height, long[] packed, int[][] cells) {
        this.height = height;
        this.packed = packed;
        this.cells = cells;
    }

    private static CandyBoard keeping(int[][] rows) {
        long[] columns = new long[Math.min(rows[0].length, Nibbles.MAX_WIDTH)];
        return Nibbles.pack(rows, columns, 0)
                ? new CandyBoard(rows.length, columns, NO_ROWS)
                : new CandyBoard(rows.length, NO_COLUMNS, rows);
    }

    private boolean isPacked() {
        return packed.length > 0;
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
        return keeping(cells);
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
        return height;
    }

    /** Returns the number of columns. */
    public int columns() {
        return isPacked() ? packed.length : cells[0].length;
    }

    /** Returns the candy in a cell, or 0. */
    public int get(Cell cell) {
        int row = Objects.checkIndex(cell.row(), height);
        return isPacked() ? Nibbles.candy(packed[cell.column()], height - 1 - row) : cells[row][cell.column()];
    }

    /** Returns a copy of the rows. */
    public int[][] toArray() {
        return isPacked() ? Nibbles.rows(packed, height) : copy(cells);
    }

    /** Returns the rows as nested lists, as in {@code [[1,2],[3,4]]}. */
    @Override
    public String toLine() {
        return Rows.line(Shared.rows(this));
    }

    /** Returns whether another board has the same candies in the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CandyBoard board
                && height == board.height
                && Arrays.equals(packed, board.packed)
                && Arrays.deepEquals(cells, board.cells);
    }

    @Override
    public int hashCode() {
        return isPacked() ? 31 * Arrays.hashCode(packed) + height : Arrays.deepHashCode(cells);
    }

    /** Returns the same text as {@link #toLine}. */
    @Override
    public String toString() {
        return toLine();
    }
}
