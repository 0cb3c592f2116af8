package org.puzzlebox.sudoku.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.reflect.Reflection;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;
import org.puzzlebox.internal.discovery.Vectors;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.SolvePuzzle;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** Runs the vector code itself, which the solver only turns to once it is compiled. */
class LanesTest {
    @BeforeAll
    static void forceTheVectorPath() {
        assumeTrue(Vectors.areOffered(), "the vector module is missing");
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
        Lanes lanes = new Lanes();
        List<Tally> batch = lanes.searchAll(List.of(grids), limit);
        for (int i = 0; i < grids.length; i++) {
            Tally scalar = new Bands().search(grids[i], limit);
            assertThat(scalar.count())
                    .isEqualTo(DancingLinks.search(grids[i], limit).count());
            // A count shows no solution, so it may meet them in any order.
            assertThat(List.of(batch.get(i), lanes.search(grids[i], limit)))
                    .allMatch(tally -> limit > 2 ? tally.count() == scalar.count() : tally.equals(scalar));
        }
    }

    @Test
    void aSpreadSearchWithADeepStackCountsEverySolutionOnce() {
        Grid sparse = Grid.parse(".".repeat(81));
        assertThat(new Lanes().search(sparse, 20_000).count()).isEqualTo(20_000);
        Grid band = Grid.parse(GridCases.SOLUTION.substring(0, 45) + ".".repeat(36));
        assertThat(new Lanes().search(band, Long.MAX_VALUE).count())
                .isEqualTo(DancingLinks.search(band, Long.MAX_VALUE).count());
    }

    @Test
    void warmingUpGivesUpWhereSweepsStaySlowAndMostlyWaitsUntilThen() {
        AtomicInteger sweeps = new AtomicInteger();
        Sweeper slow = Reflection.newProxy(Sweeper.class, (proxy, method, arguments) -> switch (method.getName()) {
            case "sweep" -> sweeps.incrementAndGet();
            // No time is short enough for no lanes.
            default -> 0;
        });
        AtomicLong waited = new AtomicLong();
        assertThat(VectorWarmUp.becomesFast(slow, waited::addAndGet)).isFalse();
        assertThat(sweeps.get())
                .as("sweeps, which have to call for the compiler")
                .isBetween(8000, 30_000);
        assertThat(Duration.ofNanos(waited.get()).toSeconds()).isBetween(30L, 60L);
    }

    @Test
    void everyLaneChoosesTheCellThatTheScalarSearchChooses() {
        Sweeper sweeper = VectorWarmUp.sweeper();
        int[] frame = new int[Frame.WORDS];
        List<Grid> grids =
                new SolvePuzzle().workloads().get(0).boards(2).limit(320).toList();
        int pairs = 0;
        for (List<Grid> batch : Lists.partition(grids, sweeper.lanes())) {
            for (int lane = 0; lane < batch.size(); lane++) {
                assertThat(Frame.load(Shared.cells(batch.get(lane)), frame)).isTrue();
                sweeper.put(lane, frame, 0);
            }
            var unused = sweeper.sweep();
            for (int lane = 0; lane < batch.size(); lane++) {
                sweeper.get(lane, frame, 0);
                int cell = Guess.cell(frame, 0, 2, new int[6]);
                int candidates = (frame[9 * (cell >>> 5) + cell % 32 % 10] >>> (cell % 32 / 10 * 10)) & 511;
                boolean isPair = Integer.bitCount(candidates) == 2;
                assertThat(sweeper.bestPair(lane)).isEqualTo(isPair ? cell : Sweeper.NO_PAIR);
                pairs += isPair ? 1 : 0;
            }
        }
        assertThat(pairs).isGreaterThan(200);
    }
}
