package org.puzzlebox.sudoku.internal.solve;

import com.google.auto.service.AutoService;
import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.SlowByDesign;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;

/** Offers each {@link Algorithm} as a solver of {@code sudoku} and of {@code sudoku-count}. */
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class Providers {
    private Providers() {}

    /** The algorithms. A switch makes them, so that discovery loads none. */
    enum Kind {
        BACKTRACKING(10),
        DANCING_LINKS(20),
        LEARNING(50),
        BANDS(80),
        LANES(90);

        private final int priority;

        Kind(int priority) {
            this.priority = priority;
        }

        Algorithm create() {
            return switch (this) {
                case BACKTRACKING -> Backtracking::search;
                case DANCING_LINKS -> DancingLinks::search;
                case LEARNING -> Learning::search;
                case BANDS -> new Bands();
                case LANES -> new Lanes();
            };
        }
    }

    /** What the providers of both puzzles share. */
    public abstract static class Base<A> implements SlowByDesign<Grid, A> {
        private final Kind kind;
        private final long limit;
        private @Nullable Algorithm algorithm;

        Base(Kind kind, long limit) {
            this.kind = kind;
            this.limit = limit;
        }

        abstract A answer(Tally tally);

        /** Returns an algorithm that shares no search code with this one. */
        public final Algorithm independent() {
            return isTextbook() ? new Fastest() : Kind.DANCING_LINKS.create();
        }

        private boolean isTextbook() {
            return kind == Kind.BACKTRACKING || kind == Kind.DANCING_LINKS;
        }

        @Override
        public final String name() {
            return Ascii.toLowerCase(kind.name()).replace('_', '-');
        }

        @Override
        public final int priority() {
            return kind.priority;
        }

        @Override
        public final boolean accepts(Grid grid) {
            return grid.size() == 9 || (kind != Kind.BANDS && kind != Kind.LANES);
        }

        @Override
        public final boolean isQuickOn(Grid grid) {
            return !isTextbook()
                    || grid.size() < 9
                    || grid.clues() >= grid.size() * grid.size() * (grid.size() == 9 ? 0.22 : 0.5);
        }

        @Override
        public final Optional<String> unavailableReason() {
            return kind == Kind.LANES ? VectorSupport.problem() : Optional.empty();
        }

        @Override
        public final A solve(Grid grid) {
            return answer(algorithm().search(grid, limit));
        }

        @Override
        public final List<A> solveAll(List<Grid> grids) {
            List<A> answers = new ArrayList<>(grids.size());
            for (Tally tally : algorithm().searchAll(grids, limit)) {
                answers.add(answer(tally));
            }
            return answers;
        }

        private Algorithm algorithm() {
            if (algorithm == null) {
                algorithm = kind.create();
            }
            return algorithm;
        }
    }

    /** A solver of {@code sudoku}: a second solution settles the question. */
    public abstract static class Solving extends Base<Answer> {
        Solving(Kind kind) {
            super(kind, 2);
        }

        @Override
        public final PuzzleId<Grid, Answer> puzzle() {
            return Sudoku.ID;
        }

        @Override
        final Answer answer(Tally tally) {
            return tally.answer();
        }
    }

    /** A solver of {@code sudoku-count}. */
    public abstract static class Counting extends Base<Long> {
        Counting(Kind kind) {
            super(kind, Long.MAX_VALUE);
        }

        @Override
        public final PuzzleId<Grid, Long> puzzle() {
            return Sudoku.COUNT_ID;
        }

        @Override
        final Long answer(Tally tally) {
            return tally.count();
        }
    }
    /** Solving by {@link Backtracking}. */
    @AutoService(Solver.class)
    public static final class BacktrackingSolver extends Solving {
        /** For ServiceLoader. */
        public BacktrackingSolver() {
            super(Kind.BACKTRACKING);
        }
    }

    /** Counting by {@link Backtracking}. */
    @AutoService(Solver.class)
    public static final class BacktrackingCounter extends Counting {
        /** For ServiceLoader. */
        public BacktrackingCounter() {
            super(Kind.BACKTRACKING);
        }
    }

    /** Solving by {@link DancingLinks}. */
    @AutoService(Solver.class)
    public static final class DancingLinksSolver extends Solving {
        /** For ServiceLoader. */
        public DancingLinksSolver() {
            super(Kind.DANCING_LINKS);
        }
    }

    /** Counting by {@link DancingLinks}. */
    @AutoService(Solver.class)
    public static final class DancingLinksCounter extends Counting {
        /** For ServiceLoader. */
        public DancingLinksCounter() {
            super(Kind.DANCING_LINKS);
        }
    }

    /** Solving by {@link Learning}. */
    @AutoService(Solver.class)
    public static final class LearningSolver extends Solving {
        /** For ServiceLoader. */
        public LearningSolver() {
            super(Kind.LEARNING);
        }
    }

    /** Counting by {@link Learning}. */
    @AutoService(Solver.class)
    public static final class LearningCounter extends Counting {
        /** For ServiceLoader. */
        public LearningCounter() {
            super(Kind.LEARNING);
        }
    }

    /** Solving by {@link Bands}. */
    @AutoService(Solver.class)
    public static final class BandsSolver extends Solving {
        /** For ServiceLoader. */
        public BandsSolver() {
            super(Kind.BANDS);
        }
    }

    /** Counting by {@link Bands}. */
    @AutoService(Solver.class)
    public static final class BandsCounter extends Counting {
        /** For ServiceLoader. */
        public BandsCounter() {
            super(Kind.BANDS);
        }
    }

    /** Solving by {@link Lanes}. */
    @AutoService(Solver.class)
    public static final class LanesSolver extends Solving {
        /** For ServiceLoader. */
        public LanesSolver() {
            super(Kind.LANES);
        }
    }

    /** Counting by {@link Lanes}. */
    @AutoService(Solver.class)
    public static final class LanesCounter extends Counting {
        /** For ServiceLoader. */
        public LanesCounter() {
            super(Kind.LANES);
        }
    }
}
