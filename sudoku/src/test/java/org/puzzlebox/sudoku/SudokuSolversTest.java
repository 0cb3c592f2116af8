package org.puzzlebox.sudoku;

import org.junit.jupiter.api.Nested;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;
import org.puzzlebox.sudoku.internal.canonical.MinlexSolver;
import org.puzzlebox.sudoku.internal.logic.RateSolver;
import org.puzzlebox.sudoku.internal.solve.BacktrackingSolver;
import org.puzzlebox.sudoku.internal.solve.BandsSolver;
import org.puzzlebox.sudoku.internal.solve.DancingLinksSolver;
import org.puzzlebox.sudoku.internal.solve.LearningSolver;
import org.puzzlebox.sudoku.internal.solve.SinglesSolver;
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
            return new BacktrackingSolver.Solving();
        }
    }

    @Nested
    class BacktrackingCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new BacktrackingSolver.Counting();
        }
    }

    @Nested
    class DancingLinksSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new DancingLinksSolver.Solving();
        }
    }

    @Nested
    class DancingLinksCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new DancingLinksSolver.Counting();
        }
    }

    @Nested
    class LearningSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new LearningSolver.Solving();
        }
    }

    @Nested
    class LearningCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new LearningSolver.Counting();
        }
    }

    @Nested
    class SinglesSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new SinglesSolver.Solving();
        }
    }

    @Nested
    class SinglesCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new SinglesSolver.Counting();
        }
    }

    @Nested
    class TechniquesRate extends SolverContract<Grid, Rating> {
        @Override
        protected Solver<Grid, Rating> newSolver() {
            return new RateSolver();
        }
    }

    @Nested
    class MinlexFindsForms extends SolverContract<Grid, Canonical> {
        @Override
        protected Solver<Grid, Canonical> newSolver() {
            return new MinlexSolver();
        }
    }

    @Nested
    class BandsSolves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new BandsSolver.Solving();
        }
    }

    @Nested
    class BandsCounts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new BandsSolver.Counting();
        }
    }
}
