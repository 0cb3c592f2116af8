package org.puzzlebox.sudoku.internal.generate;

import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/** Fills cells as a beginner would: by naked and hidden singles alone. */
final class Singles {
    private Singles() {}

    /** Returns whether singles get to fill a cell, in a grid with no clash. */
    static boolean reach(Grid grid, int target) {
        byte[] cells = Shared.cells(grid).clone();
        int[] units = Units.of(grid.size());
        int[] candidates = new int[cells.length];
        for (boolean progress = true; progress && cells[target] == 0; ) {
            int[] used = new int[3 * grid.size()];
            int[] once = new int[used.length];
            int[] twice = new int[used.length];
            for (int i = 0; i < units.length; i++) {
                used[units[i]] |= 1 << cells[i / 3];
            }
            for (int cell = 0; cell < cells.length; cell++) {
                int taken = used[units[3 * cell]] | used[units[3 * cell + 1]] | used[units[3 * cell + 2]];
                candidates[cell] = cells[cell] == 0 ? ((2 << grid.size()) - 2) & ~taken : 0;
                for (int i = 3 * cell; i < 3 * cell + 3; i++) {
                    twice[units[i]] |= once[units[i]] & candidates[cell];
                    once[units[i]] |= candidates[cell];
                }
            }
            progress = false;
            for (int cell = 0; cell < cells.length; cell++) {
                int shared = twice[units[3 * cell]] & twice[units[3 * cell + 1]] & twice[units[3 * cell + 2]];
                int forced = Integer.bitCount(candidates[cell]) == 1 ? candidates[cell] : candidates[cell] & ~shared;
                if (forced != 0) {
                    cells[cell] = (byte) Integer.numberOfTrailingZeros(forced);
                    progress = true;
                }
            }
        }
        return cells[target] != 0;
    }
}
