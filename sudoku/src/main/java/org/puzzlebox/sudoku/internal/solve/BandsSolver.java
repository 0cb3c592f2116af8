package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;

/** Offers {@link Bands} as a solver. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public abstract class BandsSolver<A> extends GridSolver<A> {
    private BandsSolver(Goal<A> goal) {
        super(goal, "bands", 80);
    }

    @Override
    Algorithm create() {
        return new Bands();
    }

    @Override
    public boolean accepts(Grid grid) {
        return grid.size() == 9;
    }

    /** For {@code sudoku}. */
    @AutoService(Solver.class)
    public static final class Solving extends BandsSolver<Answer> {
        /** For ServiceLoader. */
        public Solving() {
            super(Goal.SOLVE);
        }
    }

    /** For {@code sudoku-count}. */
    @AutoService(Solver.class)
    public static final class Counting extends BandsSolver<Long> {
        /** For ServiceLoader. */
        public Counting() {
            super(Goal.COUNT);
        }
    }
}
