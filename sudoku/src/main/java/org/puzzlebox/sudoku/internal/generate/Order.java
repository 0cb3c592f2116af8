package org.puzzlebox.sudoku.internal.generate;

import com.google.common.collect.Range;
import org.puzzlebox.Workload;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Recipe;
import org.puzzlebox.sudoku.internal.grid.Shape;

/**
 * What a {@link Recipe} asks for.
 *
 * @param tenths the rating; unbounded if any will do
 * @param clues unbounded if there are to be no more than are needed
 */
public record Order(Shape shape, Range<Integer> tenths, Range<Integer> clues, Recipe.Symmetry symmetry) {
    /** Asks for nothing in particular. */
    public static final Order ANY = new Order(Shape.CLASSIC, Range.all(), Range.all(), Recipe.Symmetry.NONE);

    /** Returns its puzzles. */
    public Workload<Grid> workload() {
        return Workload.stateful(
                "default",
                "puzzles as --set asks for them",
                shape.size() > 9 ? 8 : 128,
                random -> new Tailor(this, random));
    }

    /** Returns the cell that the symmetry pairs with one, which may be itself. */
    int partner(int cell) {
        int size = shape.size();
        return switch (symmetry) {
            case NONE -> cell;
            case ROTATIONAL -> shape.cells() - 1 - cell;
            case MIRROR -> cell + size - 1 - 2 * (cell % size);
            case DIAGONAL -> cell % size * size + cell / size;
        };
    }
}
