package org.puzzlebox.sudoku.internal.solve;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.sudoku.CountInterruptedException;
import org.puzzlebox.sudoku.Grid;

/**
 * A way to search for solutions, which serves both {@code sudoku} and {@code sudoku-count}. One thread uses it.
 *
 * <p>An interrupted search throws {@link CountInterruptedException}.
 */
public interface Algorithm {
    /** Counts solutions until there are no more, or {@code limit} of them. */
    Tally search(Grid grid, long limit);

    /** Searches grids, and returns the results in order. */
    default List<Tally> searchAll(List<Grid> grids, long limit) {
        List<Tally> tallies = new ArrayList<>(grids.size());
        for (Grid grid : grids) {
            tallies.add(search(grid, limit));
        }
        return tallies;
    }

    /** Ends the search if its thread is interrupted. */
    static void checkInterrupt(long found) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CountInterruptedException(found);
        }
    }
}
