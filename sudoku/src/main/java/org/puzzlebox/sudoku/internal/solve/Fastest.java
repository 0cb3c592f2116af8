package org.puzzlebox.sudoku.internal.solve;

import org.puzzlebox.sudoku.Grid;

/** The best algorithm for one grid at a time, whatever is on the classpath. */
public final class Fastest implements Algorithm {
    private final Bands bands = new Bands();
    private final Singles singles = new Singles();

    @Override
    public Tally search(Grid grid, long limit) {
        return grid.size() == 9 ? bands.search(grid, limit) : singles.search(grid, limit);
    }

    /** Returns whether some solution does not have this digit in this empty cell. */
    public boolean canAvoid(Grid grid, int cell, int digit) {
        return grid.size() == 9 ? bands.canAvoid(grid, cell, digit) : Enumeration.canAvoid(grid, cell, digit);
    }
}
