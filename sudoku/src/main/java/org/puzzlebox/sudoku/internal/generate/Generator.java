package org.puzzlebox.sudoku.internal.generate;

import java.util.Arrays;
import java.util.Random;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.solve.Algorithm;
import org.puzzlebox.sudoku.internal.solve.Enumeration;
import org.puzzlebox.sudoku.internal.solve.Fastest;
import org.puzzlebox.sudoku.internal.solve.Singles;
import org.puzzlebox.sudoku.internal.solve.Tally;

/** Makes seeded grids, and puzzles with exactly one solution. */
public final class Generator {
    private final Random random;
    private final Fastest solver = new Fastest();

    /** Takes all its chance from one source. */
    public Generator(Random random) {
        this.random = random;
    }

    /** Returns a full, valid grid: random boxes on the diagonal, which can't clash, completed and shuffled. */
    public Grid solution(Shape shape) {
        while (true) {
            byte[] cells = new byte[shape.cells()];
            for (int box = 0; box < shape.boxHeight(); box++) {
                int[] digits = permutation(shape.size());
                for (int i = 0; i < digits.length; i++) {
                    int row = box * shape.boxHeight() + i / shape.boxWidth();
                    cells[row * shape.size() + box * shape.boxWidth() + i % shape.boxWidth()] = (byte) (digits[i] + 1);
                }
            }
            // A seed has to give the same grid in every release, and so the same search has to complete it.
            Algorithm completion = shape.size() == 9 ? solver : Enumeration::search;
            Grid full = completion.search(Shared.adopt(shape, cells), 1).first();
            if (full != null) {
                return shuffle(full);
            }
        }
    }

    /** Returns a puzzle with so many clues, or a minimal one if that has more. */
    public Grid puzzle(Shape shape, int clues) {
        return minimize(solution(shape), permutation(shape.cells()), clues);
    }

    /** Removes each clue, in the order given, that the one solution does not need, until only so many are left. */
    public Grid minimize(Grid puzzle, int[] order, int fewest) {
        Grid smallest = puzzle;
        int clues = puzzle.clues();
        for (int i = 0; i < order.length && clues > fewest; i++) {
            int digit = Shared.cells(smallest)[order[i]];
            if (digit != 0) {
                Grid without = with(smallest, order[i], 0);
                if (!solver.canAvoid(without, order[i], digit)) {
                    smallest = without;
                    clues--;
                }
            }
        }
        return smallest;
    }

    /** Returns a minimal 9×9 puzzle that has exchanged a clue or two of this one for others, or else this one. */
    public Grid vary(Grid parent) {
        Grid puzzle = thin(parent, 1 + random.nextInt(2));
        for (int cell : permutation(81)) {
            if (Shared.cells(puzzle)[cell] == 0) {
                Tally tally = solver.search(with(puzzle, cell, 1 + random.nextInt(9)), 2);
                Grid solution = tally.first();
                if (solution != null) {
                    puzzle = with(puzzle, cell, Shared.cells(solution)[cell]);
                    if (tally.count() == 1) {
                        return minimize(puzzle, permutation(81), 0);
                    }
                }
            }
        }
        return parent;
    }

    /** Returns a 9×9 puzzle whose clues look the same after half a turn. */
    public Grid symmetric() {
        Grid puzzle = solution(Shape.CLASSIC);
        for (int cell : permutation(41)) {
            Grid without = with(with(puzzle, cell, 0), 80 - cell, 0);
            puzzle = solver.search(without, 2).count() == 1 ? without : puzzle;
        }
        return puzzle;
    }

    /** Returns a 9×9 puzzle that naked and hidden singles solve, with no clue to spare for that. */
    public Grid easy() {
        Singles singles = new Singles();
        Grid puzzle = solution(Shape.CLASSIC);
        for (int cell : permutation(81)) {
            Grid without = with(puzzle, cell, 0);
            puzzle = singles.reach(without, cell) ? without : puzzle;
        }
        return puzzle;
    }

    /** Returns an equivalent grid: digits renamed, and bands, stacks and the lines in each put in a new order. */
    public Grid shuffle(Grid grid) {
        Shape shape = Shared.shape(grid);
        int size = shape.size();
        int[] rows = lines(size, shape.boxHeight());
        int[] columns = lines(size, shape.boxWidth());
        int[] digits = permutation(size);
        boolean transposed = shape.boxHeight() == shape.boxWidth() && random.nextBoolean();
        byte[] from = Shared.cells(grid);
        byte[] cells = new byte[from.length];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int digit = from[rows[r] * size + columns[c]];
                cells[transposed ? c * size + r : r * size + c] = (byte) (digit == 0 ? 0 : digits[digit - 1] + 1);
            }
        }
        return Shared.adopt(shape, cells);
    }

    private int[] lines(int size, int group) {
        int[] lines = new int[size];
        int at = 0;
        for (int outer : permutation(size / group)) {
            for (int inner : permutation(group)) {
                lines[at++] = outer * group + inner;
            }
        }
        return lines;
    }

    public int[] permutation(int size) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int j = random.nextInt(i + 1);
            order[i] = order[j];
            order[j] = i;
        }
        return order;
    }

    /** Returns the grid with so many random clues removed, whatever that does to its solutions. */
    public Grid thin(Grid grid, int removed) {
        byte[] cells = Shared.cells(grid).clone();
        Arrays.stream(permutation(cells.length))
                .filter(cell -> cells[cell] != 0)
                .limit(removed)
                .forEach(cell -> cells[cell] = 0);
        return Shared.adopt(Shared.shape(grid), cells);
    }

    public static Grid with(Grid grid, int cell, int digit) {
        byte[] cells = Shared.cells(grid).clone();
        cells[cell] = (byte) digit;
        return Shared.adopt(Shared.shape(grid), cells);
    }
}
