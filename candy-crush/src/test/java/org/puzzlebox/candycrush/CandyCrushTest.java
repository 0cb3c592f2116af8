package org.puzzlebox.candycrush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.puzzlebox.candycrush.internal.MovePuzzle;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.candycrush.internal.solve.ExhaustiveMoveSolver;
import org.puzzlebox.candycrush.internal.solve.IterativeSolver;
import org.puzzlebox.candycrush.internal.solve.RecursiveSolver;

class CandyCrushTest {
    private static CandyBoard random(Random random, int rows, int columns) {
        int colours = 2 + random.nextInt(5);
        int scale = random.nextInt(3) == 0 ? 1 << random.nextInt(28) : 1;
        int lowest = random.nextInt(4) == 0 ? 0 : 1;
        int[][] cells = new int[rows][columns];
        for (int[] row : cells) {
            Arrays.setAll(row, c -> scale * (lowest + random.nextInt(colours)));
        }
        return CandyBoard.of(cells);
    }

    @Property(seed = "723", tries = 600)
    void bitboardAgreesWithTheReferenceOnAnyShapeAndValues(@ForAll long seed) {
        Random random = new Random(seed);
        CandyBoard board = random(random, 1 + random.nextInt(random.nextBoolean() ? 18 : 200), 1 + random.nextInt(40));
        Settled expected = new RecursiveSolver().solve(board);
        int[][] rows = board.toArray();

        assertThat(CandyCrush.settle(board)).isEqualTo(expected);
        assertThat(CandyCrush.settleInPlace(rows)).isEqualTo(expected.removed());
        assertThat(CandyBoard.of(rows)).isEqualTo(expected.board());
    }

    @Property(seed = "726", tries = 300)
    void boardsAtTheLimitsOfEachEngineSettleRight(@ForAll long seed) {
        Random random = new Random(seed);
        int[] limits = {16, 32, 64, 128};
        CandyBoard board = random(
                random,
                limits[random.nextInt(4)] + random.nextInt(3) - 1,
                limits[random.nextInt(3)] + random.nextInt(3) - 1);
        assertThat(CandyCrush.settle(board)).isEqualTo(new IterativeSolver().solve(board));
    }

    @Property(seed = "727", tries = 40)
    void theBestMoveIsFoundOnWideBoards(@ForAll long seed) {
        Random random = new Random(seed);
        CandyBoard board = random(random, 3 + random.nextInt(5), 62 + random.nextInt(5));
        assertThat(CandyCrush.bestMove(board)).isEqualTo(new ExhaustiveMoveSolver().solve(board));
    }

    @Property(seed = "724", tries = 150)
    void theLegalSwapsAreThoseThatMakeARun(@ForAll long seed) {
        Random random = new Random(seed);
        CandyBoard board = CandyCrush.settle(
                        random(random, 1 + random.nextInt(random.nextBoolean() ? 16 : 140), 1 + random.nextInt(5)))
                .board();
        List<Swap> expected = new ArrayList<>();
        for (int i = 0; i < 2 * board.rows() * board.columns(); i++) {
            Cell from = new Cell(i / 2 / board.columns(), i / 2 % board.columns());
            Cell to = new Cell(from.row() + i % 2, from.column() + 1 - i % 2);
            if (to.row() < board.rows()
                    && to.column() < board.columns()
                    && board.get(from) != 0
                    && board.get(to) != 0
                    && new IterativeSolver()
                                    .solve(Rules.swapped(board, new Swap(from, to)))
                                    .rounds()
                            > 0) {
                expected.add(new Swap(from, to));
            }
        }
        assertThat(CandyCrush.legalSwaps(board)).isEqualTo(expected);
        assertThat(CandyCrush.bestMove(board)).isEqualTo(new ExhaustiveMoveSolver().solve(board));
    }

    @Property(seed = "725", tries = 100)
    void aCascadeHoldsAllThatIsNeededToReplayIt(@ForAll long seed) {
        CandyBoard board = random(new Random(seed), 8, 8);
        Cascade cascade = CandyCrush.cascade(board, seed % 2 == 0 ? Refill.NONE : Refill.seeded(seed, 6));
        int[][] rows = board.toArray();
        for (Cascade.Round round : cascade.rounds()) {
            round.removed().forEach(cell -> rows[cell.row()][cell.column()] = 0);
            for (Cascade.Fall fall : round.falls()) {
                assertThat(rows[fall.to().row()][fall.to().column()]).isZero();
                rows[fall.to().row()][fall.to().column()] =
                        rows[fall.from().row()][fall.from().column()];
                rows[fall.from().row()][fall.from().column()] = 0;
            }
            round.added().forEach(added -> rows[added.cell().row()][added.cell().column()] = added.candy());
        }
        assertThat(CandyBoard.of(rows)).isEqualTo(cascade.result());
        assertThat(CandyCrush.settle(cascade.result()).rounds()).isZero();
    }

    private static List<Cascade> game(long seed) {
        Refill refill = Refill.seeded(seed, 5);
        CandyBoard board =
                new MovePuzzle().workloads().get(0).boards(1).findFirst().orElseThrow();
        List<Cascade> game = new ArrayList<>();
        for (int turn = 0; turn < 10; turn++) {
            game.add(CandyCrush.play(board, CandyCrush.legalSwaps(board).get(0), refill));
            board = game.get(turn).result();
        }
        return game;
    }

    @Test
    void aSeedReplaysAWholeGame() {
        assertThat(game(7)).isEqualTo(game(7)).isNotEqualTo(game(8));
        assertThat(game(7)).allMatch(turn -> !turn.result().toLine().contains("0"));
    }

    @Test
    void misuseIsRefusedInWords() {
        CandyBoard board = CandyBoard.of(new int[] {1, 1, 2, 1});
        Swap idle = new Swap(new Cell(0, 1), new Cell(0, 0));
        assertThatThrownBy(() -> CandyCrush.play(board, idle, Refill.NONE)).hasMessageEndingWith("makes no run");
        assertThatThrownBy(() -> new Swap(new Cell(0, 0), new Cell(1, 1))).hasMessageEndingWith("not side by side");
        assertThatThrownBy(() -> CandyCrush.cascade(CandyBoard.of(new int[] {1, 1, 1}), column -> 1))
                .hasMessageContaining("on end");
        assertThatThrownBy(() -> CandyCrush.settleInPlace(new int[][] {{1, 1, 1}, {1, -2, 1}}))
                .hasMessage("row 2: \"-2\" is negative");
    }

    @Test
    void aCascadeTooDeepForRecursionGetsAMessage() throws InterruptedException {
        int[][] column = new int[4095][1];
        for (int link = 0; link < 1365; link++) {
            column[2 * link][0] = column[2 * link + 1][0] = column[4094 - link][0] = 1 + link % 2;
        }
        CandyBoard board = CandyBoard.of(column);
        assertThat(CandyCrush.settle(board).rounds()).isEqualTo(1365);

        FutureTask<String> nearTheEnd = new FutureTask<>(() -> solveWithLittleStack(board));
        new Thread(null, nearTheEnd, "small stack", 1 << 18).start();
        assertThat(nearTheEnd).succeedsWithin(Duration.ofMinutes(1)).asString().contains("use iterative or bitboard");
    }

    /** Descends until the solver has too little room. */
    private static String solveWithLittleStack(CandyBoard board) {
        try {
            return descend(200, () -> {
                var unused = new RecursiveSolver().solve(board);
                return solveWithLittleStack(board);
            });
        } catch (IllegalStateException e) {
            return e.getMessage();
        }
    }

    private static String descend(int frames, Supplier<String> task) {
        return frames == 0 ? task.get() : descend(frames - 1, task);
    }
}
