package org.puzzlebox.candycrush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGameTest {
    /** Players have such text on their disks. Never change it: add a sample for each new version. */
    private static final String VERSION_1 = """
            puzzlebox match-3 version 1
            rows 4 columns 5 colours 12 seed -42
            swap r1c2 r2c2
            swap r2c2 r3c2
            swap r2c3 r2c4
            swap r1c2 r1c3
            swap r3c4 r3c5
            swap r3c4 r3c5
            swap r2c3 r3c3
            swap r3c2 r4c2
            score 30
            board 9ac83 59c73 9ca34 2b375
            end c3de790d
            """;

    private static Swap anySwap(Game game, Random random) {
        return game.legalSwaps().get(random.nextInt(game.legalSwaps().size()));
    }

    @Test
    void version1StaysAsItIs() {
        Game game = Game.start(4, 5, 12, -42);
        for (int move = 0; move < 8; move++) {
            game = game.play(game.legalSwaps().get(0)).next();
        }
        assertThat(Game.restore(VERSION_1)).isEqualTo(game);
        assertThat(game.save()).isEqualTo(VERSION_1);
    }

    @ParameterizedTest
    @CsvSource({"9, 9, 6, 42", "3, 3, 15, -9223372036854775808", "16, 32, 5, 9223372036854775807"})
    void aRestoredGameGoesOnAndBackAsTheSavedOneWould(int rows, int columns, int colours, long seed) {
        Random random = new Random(6);
        List<Game> games = new ArrayList<>();
        List<Swap> swaps = new ArrayList<>();
        Game game = Game.start(rows, columns, colours, seed);
        Game restored = game;
        for (int move = 0; move < 40; move++) {
            restored = Game.restore(restored.save());
            assertThat(restored).isEqualTo(game);
            assertThat(restored.history()).isEqualTo(swaps);
            Swap swap = anySwap(game, random);
            assertThat(restored.play(swap).cascade()).isEqualTo(game.play(swap).cascade());
            games.add(game);
            swaps.add(swap);
            game = game.play(swap).next();
            restored = restored.play(swap).next();
        }
        for (int move = 39; move >= 0; move--) {
            restored = restored.undo().orElseThrow();
            assertThat(restored).isEqualTo(games.get(move));
            assertThat(games.get(move).history()).isEqualTo(swaps.subList(0, move));
        }
        assertThat(restored.undo()).isEmpty();
    }

    @Test
    void theHistoryHoldsTheSwapsOfEveryCell() {
        List<Swap> swaps = new ArrayList<>();
        History history = History.EMPTY;
        for (int code = 0; code < 16 * 32 * 2; code++) {
            Cell from = new Cell(code / 64, code / 2 % 32);
            swaps.add(new Swap(from, new Cell(from.row() + code % 2, from.column() + 1 - code % 2)));
            history = history.plus(swaps.get(code));
        }
        assertThat(history.toList()).isEqualTo(swaps);
    }

    @Test
    void theWayTextIsStoredMakesNoDifference() {
        for (String stored : List.of(
                VERSION_1.replace("\n", "\r\n"),
                VERSION_1.replace("\n", "\r"),
                VERSION_1.replace("\n", " \t\n\n  "),
                VERSION_1.replace("\n", " "),
                VERSION_1.strip(),
                "\uFEFF" + VERSION_1)) {
            assertThat(Game.restore(stored).save()).isEqualTo(VERSION_1);
        }
    }

    @Test
    void everyCutIsReportedAsOne() {
        for (int length = 1; length < VERSION_1.strip().length(); length++) {
            String cut = VERSION_1.substring(0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Game.restore(cut))
                    .withMessageStartingWith(
                            "Line " + cut.lines().count() + " of the saved game: the text is cut short");
        }
    }

    @Test
    void noChangedCharacterGoesUnnoticed() {
        for (int at = 0; at < VERSION_1.length(); at++) {
            for (char other : "039-e".replace(VERSION_1.charAt(at), '?').toCharArray()) {
                String damaged = VERSION_1.substring(0, at) + other + VERSION_1.substring(at + 1);
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Game.restore(damaged))
                        .withMessageMatching("Line \\d+ of the saved game: .+");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version 1  | version 12           | 1  | it has version 12, but this release of puzzlebox reads only version 1
            match-3    | sudoku               | 1  | it starts with "puzzlebox sudoku version 1"
            rows 4     | rows 40              | 2  | a game has 3 to 16 rows
            rows 4     | rows four            | 2  | expected the number of rows, but found "four"
            -42        | 99999999999999999999 | 2  | the seed doesn't fit in a long
            r2c3 r2c4  | r2c3 r2c5            | 5  | r2c3 and r2c5 are not side by side
            r2c3 r2c4  | r2c5 r2c6            | 5  | swapping r2c5 and r2c6 makes no run
            r2c3 r2c4  | r2c3 r0c4            | 5  | expected a cell such as r1c2, but found "r0c4"
            score 30   | score 300            | 11 | the swaps score 30, so this line or one above it was changed
            59c73      | 59c74                | 12 | the swaps lead to the row 59c73 and not to 59c74
            r3c2 r4c2  | r4c2 r3c2            | 13 | the checksum doesn't match
            """)
    void aFaultNamesItsLineAndCause(String right, String wrong, int line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.restore(VERSION_1.replace(right, wrong)))
                .withMessageStartingWith("Line " + line + " of the saved game: " + cause);
    }
}
