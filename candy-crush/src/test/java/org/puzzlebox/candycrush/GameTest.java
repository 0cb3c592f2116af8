package org.puzzlebox.candycrush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    @ParameterizedTest
    @CsvSource({"9, 9, 6", "3, 3, 4", "4, 5, 9", "3, 3, 15", "16, 32, 5", "12, 12, 4"})
    void everyTurnIsWhatItsCascadeSaysAndLeavesAMove(int rows, int columns, int colours) {
        Random random = new Random(17);
        Game game = Game.start(rows, columns, colours, 17);
        int reshuffles = 0;
        for (int move = 0; move < 200; move++) {
            assertThat(CandyCrush.settle(game.board()).removed()).isZero();
            assertThat(game.legalSwaps()).isNotEmpty().isEqualTo(CandyCrush.legalSwaps(game.board()));
            Swap swap = game.legalSwaps().get(random.nextInt(game.legalSwaps().size()));
            Game.Turn turn = game.play(swap);
            Cascade cascade = turn.cascade();
            assertThat(turn.score())
                    .isEqualTo(IntStream.range(0, cascade.rounds().size())
                            .map(i ->
                                    (i + 1) * cascade.rounds().get(i).removed().size())
                            .sum());
            assertThat(turn.reshuffled())
                    .isEqualTo(CandyCrush.legalSwaps(cascade.result()).isEmpty());
            assertThat(turn.next().board().equals(cascade.result())).isEqualTo(!turn.reshuffled());
            if (turn.reshuffled() && rows > 3) {
                assertThat(Ints.concat(turn.next().board().toArray()))
                        .containsExactlyInAnyOrder(Ints.concat(cascade.result().toArray()));
            }
            assertThat(game.play(swap).next())
                    .as("looking ahead changes nothing")
                    .isEqualTo(turn.next());
            reshuffles += turn.reshuffled() ? 1 : 0;
            game = turn.next();
        }
        assertThat(reshuffles > 0 || rows > 4).isTrue();
    }

    @Test
    void aSeedGivesItsOwnGame() {
        assertThat(Game.start(9, 9, 6, 1)).isEqualTo(Game.start(9, 9, 6, 1)).isNotEqualTo(Game.start(9, 9, 6, 2));
    }

    /** The figures are those of release 1.1.0. Saved games rest on them, since restoring one replays it. */
    @ParameterizedTest
    @CsvSource({
        "9, 9, 6, 42, 2386, -127562151",
        "3, 3, 15, -1, 936, 832667924",
        "16, 32, 4, 7, 37746, -750684977",
        "4, 5, 12, -42, 1002, -1051979736"
    })
    void aSeedGivesTheGameThatWasReleased(int rows, int columns, int colours, long seed, long score, int boardHash) {
        Random random = new Random(3);
        Game game = Game.start(rows, columns, colours, seed);
        for (int move = 0; move < 300; move++) {
            game = game.play(game.legalSwaps()
                            .get(random.nextInt(game.legalSwaps().size())))
                    .next();
        }
        assertThat(game.score()).isEqualTo(score);
        assertThat(game.board().toLine().hashCode()).isEqualTo(boardHash);
    }

    @Test
    void valuesPrintWhatTheyAre() {
        Game game = Game.start(4, 5, 12, -42);
        Game.Turn turn = game.play(game.legalSwaps().get(0));
        assertThat(turn)
                .hasToString(
                        "Turn[swap=Swap[from=Cell[row=0, column=1], to=Cell[row=1, column=1]], score=9, reshuffled=true]");
        assertThat(turn.cascade().toString()).startsWith("Cascade[rounds=2, removed=6, result=[[");
        assertThat(Refill.NONE).hasToString("Refill.NONE");
        assertThat(Refill.seeded(42, 6)).hasToString("Refill.seeded(42, 6)");
    }

    @Test
    void whatMakesNoRunIsRefused() {
        Game game = Game.start(9, 9, 6, 1);
        for (Swap swap : List.of(new Swap(new Cell(0, 8), new Cell(0, 9)), new Swap(new Cell(8, 0), new Cell(9, 0)))) {
            assertThatThrownBy(() -> game.play(swap)).hasMessageContaining("makes no run");
        }
        assertThatThrownBy(() -> Game.start(9, 9, 2, 1)).hasMessageContaining("4 to 15 colours");
    }
}
