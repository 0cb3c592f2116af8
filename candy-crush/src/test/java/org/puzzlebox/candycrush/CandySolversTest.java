package org.puzzlebox.candycrush;

import org.junit.jupiter.api.Nested;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.internal.bitboard.BitboardMoveSolver;
import org.puzzlebox.candycrush.internal.bitboard.BitboardSolver;
import org.puzzlebox.candycrush.internal.solve.ExhaustiveMoveSolver;
import org.puzzlebox.candycrush.internal.solve.IterativeSolver;
import org.puzzlebox.candycrush.internal.solve.RecursiveSolver;
import org.puzzlebox.checker.SolverContract;

/** Holds every solver to the contract. */
class CandySolversTest {
    @Nested
    class Recursive extends SolverContract<CandyBoard, Settled> {
        @Override
        protected Solver<CandyBoard, Settled> newSolver() {
            return new RecursiveSolver();
        }
    }

    @Nested
    class Iterative extends SolverContract<CandyBoard, Settled> {
        @Override
        protected Solver<CandyBoard, Settled> newSolver() {
            return new IterativeSolver();
        }
    }

    @Nested
    class Bitboard extends SolverContract<CandyBoard, Settled> {
        @Override
        protected Solver<CandyBoard, Settled> newSolver() {
            return new BitboardSolver();
        }
    }

    @Nested
    class ExhaustiveMove extends SolverContract<CandyBoard, BestMove> {
        @Override
        protected Solver<CandyBoard, BestMove> newSolver() {
            return new ExhaustiveMoveSolver();
        }
    }

    @Nested
    class BitboardMove extends SolverContract<CandyBoard, BestMove> {
        @Override
        protected Solver<CandyBoard, BestMove> newSolver() {
            return new BitboardMoveSolver();
        }
    }
}
