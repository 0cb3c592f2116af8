package org.puzzlebox.sudoku.internal.valid;

import com.google.auto.service.AutoService;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;

/** Offers {@link Bitmask} as a solver. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class BitmaskValidator implements Solver<Grid, Validity> {
    @Override
    public PuzzleId<Grid, Validity> puzzle() {
        return Sudoku.VALID_ID;
    }

    @Override
    public String name() {
        return "bitmask";
    }

    @Override
    public int priority() {
        return 90;
    }

    @Override
    public Validity solve(Grid grid) {
        return Bitmask.validate(grid);
    }
}
