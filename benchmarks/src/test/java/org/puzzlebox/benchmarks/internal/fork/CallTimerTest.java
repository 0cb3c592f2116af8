package org.puzzlebox.benchmarks.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverFactory;

class CallTimerTest {
    private final List<String> calls = new ArrayList<>();

    @TempDir
    Path folder;

    /** Notes the boards of each call. */
    private <B extends Board, A> SolverFactory.Loaded<B> witness(Puzzle<B, A> puzzle) {
        Solver<B, A> solver = new Solver<>() {
            @Override
            public PuzzleId<B, A> puzzle() {
                return puzzle.id();
            }

            @Override
            public String name() {
                return "witness";
            }

            @Override
            public A solve(B board) {
                throw new UnsupportedOperationException();
            }

            @Override
            public List<A> solveAll(List<B> boards) {
                calls.add(boards.stream().map(Board::toLine).toList().toString());
                return List.of();
            }
        };
        return new SolverFactory.Loaded<>("witness", puzzle, puzzle, () -> solver);
    }

    @Test
    void aSolverThatMeetsEachBoardOnceStillHasATimeOnTheBoardsOfASlowerRow() throws IOException {
        Path boards = Files.writeString(folder.resolve("boards"), "R R\nG G\nB B\nW W\n");
        Path spares = Files.writeString(folder.resolve("spares"), "Y Y\n");
        ForkConfig config = new ForkConfig(null, boards.toString(), 4, 2, 1, spares.toString(), List.of(3));
        Puzzle<?, ?> zuma = Catalog.load().puzzles().stream()
                .filter(each -> each.id().name().equals("zuma"))
                .findFirst()
                .orElseThrow();
        CallTimer<?> timer = new CallTimer<>(witness(zuma), config);

        timer.callUnobserved();
        timer.startMeasuring();
        timer.completePass();

        assertThat(timer.prefixFactors()).containsOnlyKeys(3);
        assertThat(timer.prefixFactors().get(3)).isPositive().isLessThan(4.0 / 3);
        assertThat(calls).containsExactlyInAnyOrder("[Y Y]", "[R R, G G]", "[B B]", "[W W]");
    }
}
