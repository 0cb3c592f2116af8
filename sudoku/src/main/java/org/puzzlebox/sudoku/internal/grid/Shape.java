package org.puzzlebox.sudoku.internal.grid;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Optional;

/** The geometry of a grid. Cells are numbered in reading order. Units are the rows, then columns, then boxes. */
public record Shape(int boxHeight, int boxWidth) {
    /** The sizes, for messages. */
    public static final String SIZES = "4, 6, 9, 12, 16 and 25";

    /** The usual 9×9. */
    public static final Shape CLASSIC = new Shape(3, 3);

    /** All shapes, the smallest first. */
    public static final ImmutableList<Shape> ALL = ImmutableList.of(
            new Shape(2, 2), new Shape(2, 3), CLASSIC, new Shape(3, 4), new Shape(4, 4), new Shape(5, 5));

    /** Returns the shape with so many rows. */
    public static Optional<Shape> ofSize(int size) {
        return ALL.stream().filter(shape -> shape.size() == size).findFirst();
    }

    /** Returns the shape with so many cells. */
    public static Optional<Shape> ofCells(int cells) {
        return ALL.stream().filter(shape -> shape.cells() == cells).findFirst();
    }

    /** Returns the number of rows. */
    public int size() {
        return boxHeight * boxWidth;
    }

    /** Returns the number of cells. */
    public int cells() {
        return size() * size();
    }

    /** Returns the box of a cell, counted in reading order. */
    public int box(int row, int column) {
        return row / boxHeight * boxHeight + column / boxWidth;
    }

    /** Returns a cell's row (0), column (1) or box (2) as a unit. */
    public int unit(int cell, int kind) {
        int row = cell / size();
        int column = cell % size();
        return kind * size() + (kind == 0 ? row : kind == 1 ? column : box(row, column));
    }

    /** Returns the three units of every cell, one cell after another. */
    public int[] units() {
        int[] units = new int[3 * cells()];
        Arrays.setAll(units, i -> unit(i / 3, i % 3));
        return units;
    }
}
