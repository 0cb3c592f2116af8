package org.puzzlebox.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.sudoku.internal.read.GridReader;

/**
 * An immutable square of digits, with 0 for an empty cell. Its digits may clash.
 *
 * <p>The sizes are 4, 6, 9, 12, 16 and 25. Boxes are never taller than wide: 2×3 for 6, and 3×4 for 12. As symbols,
 * digits are 1 to 9 and then A to P. A grid that was read in hex or in letters keeps those symbols, and is equal to the
 * same grid in any others.
 */
public final class Grid implements Board {
    static {
        Shared.register(new Shared.Access() {
            @Override
            public byte[] cells(Grid grid) {
                return grid.cells;
            }

            @Override
            public Grid adopt(Shape shape, byte[] cells, String alphabet) {
                return new Grid(shape, cells, alphabet);
            }

            @Override
            public String alphabet(Grid grid) {
                return grid.alphabet;
            }
        });
    }

    private final Shape shape;
    private final byte[] cells;

    private final String alphabet;

    private Grid(Shape shape, byte[] cells, String alphabet) {
        this.alphabet = alphabet;
        this.shape = shape;
        this.cells = cells;
    }

    /**
     * Reads a grid in any layout that the command line takes, such as 81 characters or nine rows.
     *
     * @throws BoardFormatException unless the text holds exactly one grid
     */
    public static Grid parse(String text) {
        return GridReader.only(text);
    }

    /**
     * Returns the grid of these rows of digits.
     *
     * @throws BoardFormatException if they are not a square of a known size, or a digit exceeds the size
     */
    public static Grid of(int[][] rows) {
        Shape shape = Shape.ofSize(rows.length)
                .orElseThrow(() -> new BoardFormatException(
                        "the grid has " + Plural.of(rows.length, "row") + ", but the sizes are " + Shape.SIZES));
        byte[] cells = new byte[shape.cells()];
        for (int r = 0; r < rows.length; r++) {
            if (rows[r].length != rows.length) {
                throw new BoardFormatException("row " + (r + 1) + " has " + Plural.of(rows[r].length, "cell")
                        + ", but the grid has " + rows.length + " rows");
            }
            for (int c = 0; c < rows.length; c++) {
                if (rows[r][c] < 0 || rows[r][c] > rows.length) {
                    throw new BoardFormatException("row " + (r + 1) + " holds " + rows[r][c]
                            + ", but the digits of this grid are 1 to " + rows.length);
                }
                cells[r * rows.length + c] = (byte) rows[r][c];
            }
        }
        return new Grid(shape, cells, Symbols.USUAL);
    }

    /**
     * Returns the grid of these rows of symbols, with {@code .} or {@code 0} for an empty cell.
     *
     * @throws BoardFormatException if they are not a square of a known size, or a symbol is no digit of that size
     */
    public static Grid of(char[][] rows) {
        int[][] digits = new int[rows.length][];
        for (int r = 0; r < rows.length; r++) {
            digits[r] = new int[rows[r].length];
            for (int c = 0; c < rows[r].length; c++) {
                digits[r][c] = Symbols.digit(rows[r][c]);
                if (digits[r][c] < 0) {
                    throw new BoardFormatException("row " + (r + 1) + " holds "
                            + Printable.quote(String.valueOf(rows[r][c])) + ", which is no digit");
                }
            }
        }
        return of(digits);
    }

    /** Returns the number of rows, of columns and of digits. */
    public int size() {
        return shape.size();
    }

    /** Returns the number of rows in a box. */
    public int boxHeight() {
        return shape.boxHeight();
    }

    /** Returns the number of columns in a box. */
    public int boxWidth() {
        return shape.boxWidth();
    }

    /** Returns the digit in a cell, or 0. Rows and columns count from 0. */
    public int get(int row, int column) {
        return cells[Objects.checkIndex(row, size()) * size() + Objects.checkIndex(column, size())];
    }

    /** Returns a copy with one cell changed to a digit, or to 0. */
    public Grid with(int row, int column, int digit) {
        checkArgument(digit >= 0 && digit <= size(), "the digits of this grid are 1 to %s, and not %s", size(), digit);
        byte[] changed = cells.clone();
        changed[Objects.checkIndex(row, size()) * size() + Objects.checkIndex(column, size())] = (byte) digit;
        return new Grid(shape, changed, alphabet);
    }

    /** Returns the digits that an empty cell's row, column and box all lack, in order; none for a filled cell. */
    public List<Integer> candidates(int row, int column) {
        int top = row - row % boxHeight();
        int left = column - column % boxWidth();
        BitSet digits = new BitSet();
        digits.set(1, size() + 1, get(row, column) == 0);
        for (int i = 0; i < size(); i++) {
            digits.clear(get(row, i));
            digits.clear(get(i, column));
            digits.clear(get(top + i / boxWidth(), left + i % boxWidth()));
        }
        return digits.stream().boxed().toList();
    }

    /** Returns the number of cells that hold a digit. */
    public int clues() {
        int clues = 0;
        for (byte digit : cells) {
            clues += digit == 0 ? 0 : 1;
        }
        return clues;
    }

    /** Returns a copy of the rows. */
    public int[][] toArray() {
        int[][] rows = new int[size()][size()];
        for (int i = 0; i < cells.length; i++) {
            rows[i / size()][i % size()] = cells[i];
        }
        return rows;
    }

    /** Returns a symbol for each cell in reading order, with {@code .} for an empty one. */
    @Override
    public String toLine() {
        return Symbols.line(cells, alphabet);
    }

    /** Returns whether another grid has the same digits in the same cells, whichever symbols it is written in. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.equals(cells, grid.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    /** Returns the same text as {@link #toLine}. */
    @Override
    public String toString() {
        return toLine();
    }
}
