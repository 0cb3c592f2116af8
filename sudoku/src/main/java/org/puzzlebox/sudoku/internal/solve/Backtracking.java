package org.puzzlebox.sudoku.internal.solve;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/** The reference: fills the cell with the fewest candidates first, with each unit's digits as a bit mask. */
final class Backtracking {
    private final Shape shape;
    private final byte[] cells;
    private final int[] units;
    private final int[] used;
    private final long limit;
    private final SearchCounts work;
    private long found;
    private @Nullable Grid first;

    private Backtracking(Grid grid, long limit, SearchCounts work) {
        this.shape = Shared.shape(grid);
        this.cells = Shared.cells(grid).clone();
        this.units = Units.of(grid.size());
        this.used = new int[3 * grid.size()];
        this.limit = limit;
        this.work = work;
    }

    static Tally search(Grid grid, long limit, SearchCounts work) {
        Backtracking search = new Backtracking(grid, limit, work);
        if (search.placeClues()) {
            search.fill();
        }
        return new Tally(search.found, search.first);
    }

    private boolean placeClues() {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != 0) {
                if ((candidates(cell) & (1 << cells[cell])) == 0) {
                    return false;
                }
                toggle(cell, cells[cell]);
            }
        }
        return true;
    }

    private void fill() {
        Algorithm.checkInterrupt(found);
        work.positions++;
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < cells.length && fewest > 1; cell++) {
            if (cells[cell] == 0 && Integer.bitCount(candidates(cell)) < fewest) {
                best = cell;
                fewest = Integer.bitCount(candidates(cell));
            }
        }
        if (best < 0) {
            first = found++ == 0 ? Shared.adopt(shape, cells.clone()) : first;
            return;
        }
        work.guesses += fewest > 1 ? 1 : 0;
        for (int left = candidates(best); left != 0 && found < limit; left &= left - 1) {
            cells[best] = (byte) Integer.numberOfTrailingZeros(left);
            toggle(best, cells[best]);
            fill();
            toggle(best, cells[best]);
            cells[best] = 0;
        }
    }

    /** Returns bit {@code d} for each digit {@code d} that none of the cell's units has. */
    private int candidates(int cell) {
        return ((2 << shape.size()) - 2)
                & ~(used[units[3 * cell]] | used[units[3 * cell + 1]] | used[units[3 * cell + 2]]);
    }

    private void toggle(int cell, int digit) {
        for (int i = 3 * cell; i < 3 * cell + 3; i++) {
            used[units[i]] ^= 1 << digit;
        }
    }
}
