package org.puzzlebox.sudoku.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Streams;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.SolvePuzzle;

/** Runs the vector code itself, which the solver only turns to once it is compiled. */
class LanesTest {
    @BeforeAll
    static void forceTheVectorPath() {
        assumeTrue(
                VectorSupport.problem().isEmpty(), () -> VectorSupport.problem().orElseThrow());
        VectorWarmUp.skip();
    }

    @Nested
    class Solves extends SolverContract<Grid, Answer> {
        @Override
        protected Solver<Grid, Answer> newSolver() {
            return new LanesSolver.Solving();
        }
    }

    @Nested
    class Counts extends SolverContract<Grid, Long> {
        @Override
        protected Solver<Grid, Long> newSolver() {
            return new LanesSolver.Counting();
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, Long.MAX_VALUE})
    void everyLaneFindsWhatTheScalarSearchFinds(long limit) {
        Grid[] grids = Streams.concat(
                        new SolvePuzzle().hardBoards().limit(500),
                        new SolvePuzzle().examples().stream().map(Puzzle.Example::board),
                        new SolvePuzzle().workloads().get(0).boards(1).limit(200))
                .filter(grid -> grid.size() == 9)
                .toArray(Grid[]::new);
        Tally[] tallies = new Tally[grids.length];
        new Lanes().runLanes(Sweeper.create(), grids, 0, limit, tallies);

        assertThat(tallies).containsExactlyElementsOf(new Bands().searchAll(List.of(grids), limit));
        for (int i = 0; i < grids.length; i++) {
            assertThat(tallies[i].count())
                    .isEqualTo(DancingLinks.search(grids[i], limit).count());
        }
    }
}
