package org.puzzlebox.zuma;

import org.junit.jupiter.api.Nested;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.puzzlebox.zuma.internal.solve.MemoizedSolver;
import org.puzzlebox.zuma.internal.solve.PlainSolver;
import org.puzzlebox.zuma.internal.solve.WholeRunsSolver;

/** Holds every solver to the contract. */
class ZumaSolversTest {
    @Nested
    class Plain extends SolverContract<ZumaBoard, Outcome> {
        @Override
        protected Solver<ZumaBoard, Outcome> newSolver() {
            return new PlainSolver();
        }
    }

    @Nested
    class Memoized extends SolverContract<ZumaBoard, Outcome> {
        @Override
        protected Solver<ZumaBoard, Outcome> newSolver() {
            return new MemoizedSolver();
        }
    }

    @Nested
    class WholeRuns extends SolverContract<ZumaBoard, Outcome> {
        @Override
        protected Solver<ZumaBoard, Outcome> newSolver() {
            return new WholeRunsSolver();
        }
    }

    @Nested
    class Bounded extends SolverContract<ZumaBoard, Outcome> {
        @Override
        protected Solver<ZumaBoard, Outcome> newSolver() {
            return new BoundedSolver();
        }
    }
}
