package org.puzzlebox.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.sudoku.internal.cases.GridCases;

class SavedPlayTest {
    /** Players have such text on their disks. Never change it: add a sample for each new version. */
    private static final String VERSION_1 = """
            puzzlebox sudoku version 1
            symbols .123456789
            puzzle 1...5......67.........325..2.537.........8..1.4.......37.9..4...64....3.9..2....7
            move r1c2=2
            move r1c2=0
            move r1c2:2389
            move
            move r9c6=3
            move r9c5=4
            move r8c6=7
            end e80b685f
            """;

    private static Play sample() {
        return Play.of(Grid.parse("1...5......67.........325..2.537.........8..1.4.......37.9..4...64....3.9..2....7"))
                .enter(0, 1, 2)
                .enter(0, 1, 0)
                .mark(0, 1, List.of(2, 3, 8, 9))
                .enter(0, 2, 0)
                .enter(8, 5, 3)
                .enter(8, 4, 4)
                .enter(7, 5, 7);
    }

    /** Returns a game and all before it. */
    private static List<Play> past(Play play) {
        List<Play> games = new ArrayList<>();
        for (Optional<Play> at = Optional.of(play);
                at.isPresent();
                at = at.get().undo()) {
            games.add(at.get());
        }
        return games;
    }

    @Test
    void version1StaysAsItIs() {
        assertThat(past(Play.restore(VERSION_1))).hasSize(8).isEqualTo(past(sample()));
        assertThat(sample().save()).isEqualTo(VERSION_1);
    }

    @Test
    void aRestoredGameHasTheSamePastAndTheSameHints() {
        Random random = new Random(5);
        Recipe.ANY.workload().boards(5).limit(20).forEach(puzzle -> {
            Play play = Play.of(puzzle);
            for (int move = 0; move < 60; move++) {
                Play before = play;
                play = randomMove(play, random);
                assertThat(play.undo()).containsSame(before);
                play = random.nextInt(8) == 0 ? before : play;
            }
            Play restored = Play.restore(play.save());
            assertThat(past(restored)).isEqualTo(past(play));
            assertThat(restored).hasSameHashCodeAs(play).isNotEqualTo(Play.of(puzzle));
            assertThat(restored.hint()).isEqualTo(play.hint());
            assertThat(restored.save()).isEqualTo(play.save());
        });
    }

    private static Play randomMove(Play play, Random random) {
        int row = random.nextInt(9);
        int column = random.nextInt(9);
        int kind = random.nextInt(4);
        if (kind == 0 && play.puzzle().get(row, column) == 0) {
            return play.enter(row, column, random.nextInt(10));
        }
        return kind == 1
                ? play.mark(
                        row,
                        column,
                        random.ints(random.nextInt(5), 1, 10).boxed().toList())
                : play.follow(play.hint().orElseThrow());
    }

    @Test
    void aPuzzleInLettersKeepsThem() {
        StringBuilder letters = new StringBuilder();
        GridCases.PUZZLE.chars().forEach(c -> letters.append((char) (c == '.' ? c : c - '1' + 'A')));
        Play play = Play.of(Grid.parse(letters.toString())).enter(0, 2, 4);
        assertThat(Play.restore(play.save()).grid().toLine())
                .startsWith("ECD.G")
                .isEqualTo(play.grid().toLine());
    }

    @Test
    void theWayTextIsStoredMakesNoDifference() {
        for (String stored : List.of(
                VERSION_1.replace("\n", "\r\n"),
                VERSION_1.replace("\n", "\r"),
                VERSION_1.replace("\n", " \t\n\n  "),
                VERSION_1.replace("\n", " "),
                VERSION_1.replace(" ", "\u00A0"),
                VERSION_1.strip(),
                "\uFEFF" + VERSION_1,
                "\u00EF\u00BB\u00BF" + VERSION_1)) {
            assertThat(Play.restore(stored).save()).isEqualTo(VERSION_1);
        }
    }

    @Test
    void everyCutIsReportedAsOne() {
        for (int length = 1; length < VERSION_1.strip().length(); length++) {
            String cut = VERSION_1.substring(0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Play.restore(cut))
                    .withMessageStartingWith(
                            "Line " + cut.lines().count() + " of the saved game: the text is cut short");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Play.restore("\uFEFF\n"))
                .withMessage("The saved game is empty");
    }

    @Test
    void noChangedCharacterGoesUnnoticed() {
        for (int at = 0; at < VERSION_1.length(); at++) {
            for (char other : "07.e".replace(VERSION_1.charAt(at), '?').toCharArray()) {
                String damaged = VERSION_1.substring(0, at) + other + VERSION_1.substring(at + 1);
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Play.restore(damaged))
                        .withMessageMatching("Line \\d+ of the saved game: .+");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version 1    | version 2     | 1  | it has version 2, but this release of puzzlebox reads only version 1
            sudoku       | match-3       | 1  | it starts with "puzzlebox match-3 version 1", and not with "puzzlebox sudoku
            puzzle 1...  | puzzle 1..    | 3  | expected 81 cells, but found
            puzzle 1...  | puzzle 1..x   | 3  | r1c4 is "x", but the symbols are .123456789
            puzzle 1...  | puzzle 11..   | 3  | hints need a puzzle with one solution, but this has none
            r1c2=0       | r1c0=0        | 5  | expected a move such as r1c3=4 or r1c3:24, but found "r1c0=0"
            r9c6=3       | r9c1=3        | 8  | r9c1 holds a clue
            r9c6=3       | r9c6=5        | 11 | the checksum doesn't match
            e80b685f     | e80b685f move | 11 | the game has ended, but "move" follows
            """)
    void aFaultNamesItsLineAndCause(String right, String wrong, int line, String cause) {
        String damaged = VERSION_1.replace(right, wrong).replace("\n", "\r\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Play.restore(damaged))
                .withMessageStartingWith("Line " + line + " of the saved game: " + cause);
    }

    @Test
    void noHintCanChangeAClue() {
        List<Candidate> clue = List.of(new Candidate(0, 0, 1));
        for (Hint foreign : List.of(
                new Hint("naked single", 2.3, clue, clue, List.of(), ""),
                new Hint(Hint.WRONG_ENTRY, 0, clue, List.of(), clue, ""))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> sample().follow(foreign))
                    .withMessageContaining("holds a clue");
        }
    }

    @Test
    void aGamePrintsItsGrid() {
        assertThat(sample())
                .hasToString(
                        "1...5......67.........325..2.537.........8..1.4.......37.9..4...64..7.3.9..243..7, 3 of 57 filled");
    }
}
