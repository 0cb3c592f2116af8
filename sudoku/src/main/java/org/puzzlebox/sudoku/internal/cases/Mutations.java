package org.puzzlebox.sudoku.internal.cases;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** Small changes to a grid. */
public final class Mutations {
    private Mutations() {}

    /** Returns a changed puzzle. Half the changes leave it the same puzzle, but lead a solver along another path. */
    public static Grid of(Grid grid, Random random) {
        if (random.nextBoolean()) {
            return disguise(grid, random);
        }
        Generator generator = new Generator(random);
        Grid solution = new Fastest().search(grid, 1).first();
        int cell = random.nextInt(Shared.cells(grid).length);
        return switch (solution == null ? 0 : random.nextInt(grid.size() == 9 ? 6 : 3)) {
            case 0 -> generator.thin(grid, 1);
            case 1 -> Generator.with(grid, cell, Shared.cells(requireNonNull(solution))[cell]);
            case 2 -> Generator.with(generator.thin(grid, 1), cell, Shared.cells(requireNonNull(solution))[cell]);
            case 3 -> cleared(grid, requireNonNull(solution), random);
            default -> generator.vary(grid);
        };
    }

    /** Takes all clues from a unit or of a digit, and makes up for them elsewhere as far as that is needed. */
    private static Grid cleared(Grid grid, Grid solution, Random random) {
        Shape shape = Shared.shape(grid);
        byte[] digits = Shared.cells(solution);
        int chosen = random.nextInt(digits.length);
        int kind = random.nextInt(4);
        IntPredicate gone =
                cell -> kind == 3 ? digits[cell] == digits[chosen] : shape.unit(cell, kind) == shape.unit(chosen, kind);
        Grid puzzle = remake(grid, cell -> gone.test(cell) ? 0 : Shared.cells(grid)[cell]);
        Fastest solver = new Fastest();
        for (int cell : new Generator(random).permutation(digits.length)) {
            if (Shared.cells(puzzle)[cell] == 0 && !gone.test(cell) && solver.canAvoid(puzzle, cell, digits[cell])) {
                puzzle = Generator.with(puzzle, cell, digits[cell]);
            }
        }
        return puzzle;
    }

    /** Returns a changed grid that may break any rule. Several changes keep some kinds of unit sound, or their sums. */
    public static Grid breaking(Grid grid, Random random) {
        Shape shape = Shared.shape(grid);
        int size = shape.size();
        byte[] cells = Shared.cells(grid);
        int kind = random.nextInt(3);
        int one = random.nextInt(cells.length);
        int other = random.nextInt(cells.length);
        int digit = 1 + random.nextInt(size);
        IntPredicate inUnit = cell -> shape.unit(cell, kind) == shape.unit(one, kind);
        return switch (random.nextInt(10)) {
            case 0 -> disguise(grid, random);
            case 1 -> new Generator(random).thin(grid, 1 + random.nextInt(1 + other));
            case 2 -> Generator.with(grid, one, digit);
            case 3 -> {
                Grid solution = size > 9 ? null : new Fastest().search(grid, 1).first();
                yield solution != null ? solution : remake(grid, cell -> cells[cell] == 0 ? digit : cells[cell]);
            }
            case 4 -> remake(grid, cell -> inUnit.test(cell) ? digit : cells[cell]);
            case 5 -> remake(grid, cell -> inUnit.test(cell) ? cells[cell] : 0);
            case 6 -> {
                int mate = IntStream.range(0, cells.length).filter(inUnit).toArray()[other % size];
                yield move(grid, cell -> cell == one ? mate : cell == mate ? one : cell);
            }
            case 7 -> moveLines(grid, random.nextBoolean(), exchange(one % size, other % size, 1));
            case 8 -> remake(grid, cell -> cells[cell] == cells[one] ? digit : cells[cell]);
            default -> shifted(grid, one, other, 1 + random.nextInt(3));
        };
    }

    /** Adds to two opposite corners of a rectangle and takes from the others, as far as they stay digits. */
    private static Grid shifted(Grid grid, int one, int other, int amount) {
        int size = grid.size();
        int[] change = new int[size * size];
        change[one] += amount;
        change[other] += amount;
        change[one / size * size + other % size] -= amount;
        change[other / size * size + one % size] -= amount;
        byte[] cells = Shared.cells(grid);
        return remake(grid, cell -> cells[cell] == 0 ? 0 : Ints.constrainToRange(cells[cell] + change[cell], 1, size));
    }

    private static Grid disguise(Grid grid, Random random) {
        int size = grid.size();
        int first = random.nextInt(size);
        int second = random.nextInt(size);
        return switch (random.nextInt(grid.boxHeight() == grid.boxWidth() ? 9 : 8)) {
            case 0, 1 -> rename(grid, first + 1, second + 1);
            case 2, 3, 4 -> moveLines(grid, true, exchange(first, second, grid.boxHeight()));
            case 5, 6, 7 -> moveLines(grid, false, exchange(first, second, grid.boxWidth()));
            default -> move(grid, cell -> cell % size * size + cell / size);
        };
    }

    private static Grid moveLines(Grid grid, boolean rows, IntUnaryOperator from) {
        int size = grid.size();
        return move(
                grid,
                cell -> rows
                        ? from.applyAsInt(cell / size) * size + cell % size
                        : cell - cell % size + from.applyAsInt(cell % size));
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

    static Grid rename(Grid grid, int first, int second) {
        IntUnaryOperator digits = digit -> digit == first ? second : digit == second ? first : digit;
        return remake(grid, cell -> digits.applyAsInt(Shared.cells(grid)[cell]));
    }

    static Grid remake(Grid grid, IntUnaryOperator digitOf) {
        byte[] cells = new byte[grid.size() * grid.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) digitOf.applyAsInt(cell);
        }
        return Shared.adopt(Shared.shape(grid), cells);
    }
}
