package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Answer;

/** Offers {@link Backtracking} as a solver. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public abstract class BacktrackingSolver<A> extends TextbookSolver<A> {
    private BacktrackingSolver(Goal<A> goal) {
        super(goal, "backtracking", 10);
    }

    @Override
    Algorithm create() {
        return (grid, limit) -> Backtracking.search(grid, limit, work);
    }

    /** For {@code sudoku}. */
    @AutoService(Solver.class)
    public static final class Solving extends BacktrackingSolver<Answer> {
        /** For ServiceLoader. */
        public Solving() {
            super(Goal.SOLVE);
        }
    }

    /** For {@code sudoku-count}. */
    @AutoService(Solver.class)
    public static final class Counting extends BacktrackingSolver<Long> {
        /** For ServiceLoader. */
        public Counting() {
            super(Goal.COUNT);
        }
    }
}
