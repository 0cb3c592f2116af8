package com.example.queens;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;

class QueensTest {
    @Test
    void bothSolversSearchTheSamePositions() {
        for (Solver<Chessboard, Long> solver : List.of(new PlainSolver(), new BitmaskSolver())) {
            solver.solve(new Chessboard(8));
            assertEquals(Map.of("positions", 1965L), solver.counts());
        }
    }

    @Test
    void theParameterSetsTheSize() {
        Stream<Chessboard> boards = new Queens().workload(Map.of("size", 5)).boards(1);
        assertEquals(new Chessboard(5), boards.findFirst().orElseThrow());
    }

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
