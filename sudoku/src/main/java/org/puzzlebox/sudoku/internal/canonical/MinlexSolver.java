package org.puzzlebox.sudoku.internal.canonical;

import com.google.auto.service.AutoService;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Canonical;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;

/** Offers {@link Minlex} as a solver. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class MinlexSolver implements Solver<Grid, Canonical> {
    private @Nullable Minlex minlex;

    @Override
    public PuzzleId<Grid, Canonical> puzzle() {
        return Sudoku.CANONICAL_ID;
    }

    @Override
    public String name() {
        return "minlex";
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
    public Canonical solve(Grid grid) {
        minlex = minlex != null ? minlex : new Minlex();
        return minlex.of(grid).canonical();
    }
}
