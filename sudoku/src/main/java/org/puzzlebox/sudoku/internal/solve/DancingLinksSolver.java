package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Answer;

/** Offers {@link DancingLinks} as a solver. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public abstract class DancingLinksSolver<A> extends TextbookSolver<A> {
    private DancingLinksSolver(Goal<A> goal) {
        super(goal, "dancing-links", 20);
    }

    @Override
    Algorithm create() {
        return (grid, limit) -> DancingLinks.search(grid, limit, work);
    }

    /** For {@code sudoku}. */
    @AutoService(Solver.class)
    public static final class Solving extends DancingLinksSolver<Answer> {
        /** For ServiceLoader. */
        public Solving() {
            super(Goal.SOLVE);
        }
    }

    /** For {@code sudoku-count}. */
    @AutoService(Solver.class)
    public static final class Counting extends DancingLinksSolver<Long> {
        /** For ServiceLoader. */
        public Counting() {
            super(Goal.COUNT);
        }
    }
}
