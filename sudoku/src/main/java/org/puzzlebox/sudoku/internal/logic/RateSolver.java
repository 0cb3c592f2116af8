package org.puzzlebox.sudoku.internal.logic;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.auto.service.AutoService;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Rating;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** Offers {@link Rater} as a solver. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class RateSolver implements Solver<Grid, Rating> {
    private @Nullable Fastest counter;

    @Override
    public PuzzleId<Grid, Rating> puzzle() {
        return Sudoku.RATE_ID;
    }

    @Override
    public String name() {
        return "techniques";
    }

    @Override
    public int priority() {
        return 90;
    }

    @Override
    public boolean accepts(Grid grid) {
        return grid.size() == 9;
    }

    @Override
    public Rating solve(Grid grid) {
        checkArgument(accepts(grid), "only a 9x9 puzzle can be rated");
        counter = counter != null ? counter : new Fastest();
        long solutions = counter.search(grid, 2).count();
        return solutions == 1 ? Rater.rate(grid) : new Rating.Unrated(solutions > 1);
    }
}
