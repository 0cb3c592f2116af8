package org.puzzlebox.sudoku.internal.grid;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Grid;

/** Lets this module's solvers use a grid's own array, which {@link Grid} gives to no one else. */
public final class Shared {
    private static @Nullable Access access;

    private Shared() {}

    /** What only {@link Grid} can do. */
    public interface Access {
        /** See {@link Shared#cells}. */
        byte[] cells(Grid grid);

        /** See {@link Shared#adopt}. */
        Grid adopt(Shape shape, byte[] cells, String alphabet);

        /** See {@link Shared#alphabet}. */
        String alphabet(Grid grid);
    }

    /** Is called once, by {@link Grid}. */
    public static void register(Access grids) {
        checkState(access == null);
        access = grids;
    }

    /** Returns the grid's own digits in reading order, which must not be changed. */
    public static byte[] cells(Grid grid) {
        return requireNonNull(access).cells(grid);
    }

    /** Returns a grid's shape. */
    public static Shape shape(Grid grid) {
        return new Shape(grid.boxHeight(), grid.boxWidth());
    }

    /** Returns a grid that keeps these digits, which must fit the shape and never change again. */
    public static Grid adopt(Shape shape, byte[] cells) {
        return adopt(shape, cells, Symbols.USUAL);
    }

    /** Does the same for a grid with {@linkplain Symbols symbols} of its own. */
    public static Grid adopt(Shape shape, byte[] cells, String alphabet) {
        if (access == null) {
            // Making any grid gets the class to register.
            var unused = Grid.of(new int[4][4]);
        }
        return requireNonNull(access).adopt(shape, cells, alphabet);
    }

    /** Returns the symbols in which a grid is written. */
    public static String alphabet(Grid grid) {
        return requireNonNull(access).alphabet(grid);
    }

    /** Returns a solution in the symbols of its puzzle. */
    public static Grid inSymbolsOf(Grid puzzle, Grid solution) {
        return alphabet(puzzle).equals(alphabet(solution)) || puzzle.size() != solution.size()
                ? solution
                : adopt(shape(solution), cells(solution), alphabet(puzzle));
    }
}
