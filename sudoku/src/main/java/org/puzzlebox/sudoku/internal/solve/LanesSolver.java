package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import java.util.Optional;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.discovery.Vectors;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;

/** Offers {@link Lanes} as a solver. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public abstract class LanesSolver<A> extends GridSolver<A> {
    private LanesSolver(Goal<A> goal) {
        super(goal, "lanes", 90);
    }

    @Override
    Algorithm create() {
        return new Lanes();
    }

    @Override
    public boolean accepts(Grid grid) {
        return grid.size() == 9;
    }

    @Override
    public Optional<String> unavailableReason() {
        return Vectors.areOffered()
                ? Optional.empty()
                : Optional.of("it needs the JVM option --add-modules=jdk.incubator.vector");
    }

    /** For {@code sudoku}. */
    @AutoService(Solver.class)
    public static final class Solving extends LanesSolver<Answer> {
        /** For ServiceLoader. */
        public Solving() {
            super(Goal.SOLVE);
        }
    }

    /** For {@code sudoku-count}. */
    @AutoService(Solver.class)
    public static final class Counting extends LanesSolver<Long> {
        /** For ServiceLoader. */
        public Counting() {
            super(Goal.COUNT);
        }
    }
}
