package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Answer;

/** Offers {@link Singles} as a solver. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public abstract class SinglesSolver<A> extends GridSolver<A> {
    private SinglesSolver(Goal<A> goal) {
        super(goal, "singles", 60);
    }

    @Override
    Algorithm create() {
        return new Singles();
    }

    /** For {@code sudoku}. */
    @AutoService(Solver.class)
    public static final class Solving extends SinglesSolver<Answer> {
        /** For ServiceLoader. */
        public Solving() {
            super(Goal.SOLVE);
        }
    }

    /** For {@code sudoku-count}. */
    @AutoService(Solver.class)
    public static final class Counting extends SinglesSolver<Long> {
        /** For ServiceLoader. */
        public Counting() {
            super(Goal.COUNT);
        }
    }
}
