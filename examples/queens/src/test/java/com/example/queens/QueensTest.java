package com.example.queens;

import org.junit.jupiter.api.Nested;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;

class QueensTest {
    @Nested
    class Plain extends SolverContract<Chessboard, Long> {
        @Override
        protected Solver<Chessboard, Long> newSolver() {
            return new PlainSolver();
        }
    }

    @Nested
    class Bitmask extends SolverContract<Chessboard, Long> {
        @Override
        protected Solver<Chessboard, Long> newSolver() {
            return new BitmaskSolver();
        }
    }
}
