package org.puzzlebox.sudoku;

import org.junit.jupiter.api.Nested;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;
import org.puzzlebox.sudoku.internal.solve.Providers;
import org.puzzlebox.sudoku.internal.valid.BitmaskValidator;
import org.puzzlebox.sudoku.internal.valid.MapValidator;
import org.puzzlebox.sudoku.internal.valid.TableValidator;

/** Holds every solver to the contract. */
class SudokuSolversTest {
    @Nested
    class MapValidates extends SolverContract<Grid, Validity> {
        @Override
        protected Solver<Grid, Validity> newSolver() {
            return new MapValidator();
        }
    }

    @Nested
    class TableValidates extends SolverContract<Grid, Validity> {
        @Override
        protected Solver<Grid, Validity> newSolver() {
            return new TableValidator();
        }
    }

    @Nested
    class BitmaskValidates extends SolverContract<Grid, Validity> {
        @Override
        protected Solver<Grid, Validity> newSolver() {
            return new BitmaskValidator();
        }
    }

    @Nested
    class BacktrackingSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new Providers.BacktrackingSolver();
        }
    }

    @Nested
    class BacktrackingCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new Providers.BacktrackingCounter();
        }
    }

    @Nested
    class DancingLinksSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new Providers.DancingLinksSolver();
        }
    }

    @Nested
    class DancingLinksCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new Providers.DancingLinksCounter();
        }
    }

    @Nested
    class LearningSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new Providers.LearningSolver();
        }
    }

    @Nested
    class LearningCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new Providers.LearningCounter();
        }
    }

    @Nested
    class BandsSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new Providers.BandsSolver();
        }
    }

    @Nested
    class BandsCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new Providers.BandsCounter();
        }
    }

    @Nested
    class LanesSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new Providers.LanesSolver();
        }
    }

    @Nested
    class LanesCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new Providers.LanesCounter();
        }
    }
}
