package org.puzzlebox.sudoku.internal.cases;

import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** Small changes to a grid. Most leave it the same puzzle, but lead a solver along another path. */
public final class Mutations {
    private Mutations() {}

    /** Returns a changed grid, which may have more or fewer solutions. */
    public static Grid of(Grid grid, Random random) {
        Shape shape = Shared.shape(grid);
        int size = shape.size();
        int first = random.nextInt(size);
        int second = random.nextInt(size);
        return switch (random.nextInt(6)) {
            case 0, 1 -> rename(grid, first + 1, second + 1);
            case 2 -> {
                IntUnaryOperator rows = exchange(first, second, shape.boxHeight());
                yield move(grid, cell -> rows.applyAsInt(cell / size) * size + cell % size);
            }
            case 3 -> {
                IntUnaryOperator columns = exchange(first, second, shape.boxWidth());
                yield move(grid, cell -> cell - cell % size + columns.applyAsInt(cell % size));
            }
            case 4 -> new Generator(random).thin(grid, 1);
            default -> {
                Grid solution = new Fastest().search(grid, 1).first();
                int digit = solution == null ? 0 : solution.get(first, second);
                yield Generator.with(new Generator(random).thin(grid, 1), first * size + second, digit);
            }
        };
    }

    /** Exchanges two lines of one band or stack, or else the two bands or stacks that they are in. */
    private static IntUnaryOperator exchange(int first, int second, int group) {
        int width = first / group == second / group ? 1 : group;
        int distance = (second / width - first / width) * width;
        return line -> line / width == first / width
                ? line + distance
                : line / width == second / width ? line - distance : line;
    }

    private static Grid move(Grid grid, IntUnaryOperator from) {
        return remake(grid, cell -> Shared.cells(grid)[from.applyAsInt(cell)]);
    }

    private static Grid rename(Grid grid, int first, int second) {
        IntUnaryOperator digits = digit -> digit == first ? second : digit == second ? first : digit;
        return remake(grid, cell -> digits.applyAsInt(Shared.cells(grid)[cell]));
    }

    private static Grid remake(Grid grid, IntUnaryOperator digitOf) {
        byte[] cells = new byte[grid.size() * grid.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) digitOf.applyAsInt(cell);
        }
        return Shared.adopt(Shared.shape(grid), cells);
    }
}
