package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Answer;

/** Offers {@link Learning} as a solver. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public abstract class LearningSolver<A> extends GridSolver<A> {
    private LearningSolver(Goal<A> goal) {
        super(goal, "learning", 50);
    }

    @Override
    Algorithm create() {
        return Learning::search;
    }

    /** For {@code sudoku}. */
    @AutoService(Solver.class)
    public static final class Solving extends LearningSolver<Answer> {
        /** For ServiceLoader. */
        public Solving() {
            super(Goal.SOLVE);
        }
    }

    /** For {@code sudoku-count}. */
    @AutoService(Solver.class)
    public static final class Counting extends LearningSolver<Long> {
        /** For ServiceLoader. */
        public Counting() {
            super(Goal.COUNT);
        }
    }
}
