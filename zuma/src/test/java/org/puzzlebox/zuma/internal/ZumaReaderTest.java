package org.puzzlebox.zuma.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.testing.Reading;

class ZumaReaderTest {
    private static List<String> read(String text) {
        return Reading.of(new ZumaPuzzle(), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WRRBBW RB",
                "  wrrbbw\trb\t-1",
                "WRRBBW,RB,anything",
                "WRRBBW ; RB",
                "\"WRRBBW\",\"RB\"",
                "board,hand\nWRRBBW,RB\n,\n",
                "Zuma boards\n\nRow\tHand\nWRRBBW\tRB",
                "# note\r\nWRRBBW RB\r\n",
                "board = \"WRRBBW\", hand = \"RB\"",
                "Example 1:\nInput: board = \"WRRBBW\", hand = \"RB\"\nOutput: -1\nExplanation: It is impossible.",
                "\"WRRBBW\"\n\"RB\"\n",
                "board =\n\"WRRBBW\"\nhand =\n\"RB\"",
                "{\"hand\": \"RB\", \"board\": \"WRRBBW\"}",
                "[\n {\"row\": \"WRRBBW\",\n  \"hand\": \"RB\"}\n]",
                "print board then hand\nWRRBBW RB 1 2",
                "Given a board: the row, and a hand: the balls\nWritten by Ann\nWRRBBW RB",
                "  board hand\n0 WRRBBW RB",
                "| board | hand |\n|---|---|\n| WRRBBW | RB |",
                "- **Input**: `board = \"WRRBBW\", hand = \"RB\"`\n- **Output**: `-1`\n\n- `1 <= hand.length <= 5`",
                "\u8F93\u5165\uFF1Aboard = \"WRRBBW\", hand = \"RB\"\n\u8F93\u51FA\uFF1A-1\n\n\u63D0\u793A\uFF1A",
                "{\"title\":\"NEW SET\",\"by\":\"Ann Lee\",\"x\":{\"y\":[\"WRRBBW RB\"]}}",
                "{\"board\":\"WRRBBW RB\",\"steps\":-1,\"moves\":[]}"
            })
    void everyLayoutGivesTheSameBoard(String text) {
        assertThat(read(text)).containsExactly("WRRBBW RB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"RR -", "RR,", "RR\t", "RR,,1", "RR \"\"", "\"RR\"\n\"\"", "{\"board\":\"RR\",\"hand\":\"\"}"})
    void aHandMayBeEmpty(String text) {
        assertThat(read(text)).containsExactly("RR -");
    }

    @Test
    void onlyAFirstLineIsAHeader() {
        assertThat(read("board hand\nROW HAND")).containsExactly("ROW HAND");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tricky rows", "Abba,AB", "#VALUE!,RB"})
    void aFirstBoardWithASlipIsNoTitle(String text) {
        assertThat(read(text + "\nRR R"))
                .satisfiesExactly(
                        item -> assertThat(item).matches("[12]: .*"),
                        item -> assertThat(item).isEqualTo("RR R"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ZUMA BOARDS", "HELLO BIG WORLD", "we were", "Level 1: RRWW RB", "some words here,RB,1"})
    void whatMayBeWordsOrBallsIsNotAnswered(String text) {
        assertThat(read(text + "\nRR R"))
                .satisfiesExactly(
                        item -> assertThat(item).startsWith("1: ").contains("may be words or balls"),
                        item -> assertThat(item).isEqualTo("RR R"));
    }

    @Test
    void otherColoursAreBalls() {
        assertThat(read("ABCD AB\nabba ab\nBE AS 3\nboard = \"LEVEL\", hand = \"ZUMA\""))
                .containsExactly("ABCD AB", "ABBA AB", "BE AS", "LEVEL ZUMA");
    }

    @Test
    void aSecondBoardOnALineIsNotLost() {
        assertThat(read("board = RR, hand = R, board = GG, hand = G"))
                .containsExactly("1: the line names two rows or two hands; put each board on its own line");
    }

    @Test
    void aBadBoardKeepsItsPlace() {
        assertThat(read("R1 B\nRR\nSome words\n" + "RB".repeat(128)
                        + " R\n{\"board\":\"RR\",\nRR R\n{\"board\":\"G G\"}"))
                .satisfiesExactly(
                        item -> assertThat(item).startsWith("1: ball 2 of the row"),
                        item -> assertThat(item).startsWith("2: expected a row and a hand"),
                        item -> assertThat(item).startsWith("3: expected a board, but found \"Some words\""),
                        item -> assertThat(item).isEqualTo("4: the row has 256 balls, but the limit is 255"),
                        item -> assertThat(item).startsWith("5: the JSON is cut short"),
                        item -> assertThat(item).isEqualTo("RR R"),
                        item -> assertThat(item).isEqualTo("G G"));
    }

    @Property(seed = "1", tries = 200)
    void generatedBoardsReadBackWithAnySeparator(@ForAll long seed) {
        List<String> lines = ZumaWorkloads.all()
                .get(1)
                .boards(seed)
                .limit(3)
                .map(Board::toLine)
                .toList();
        String separator = List.of(" ", "\t", ",", ";", ", ", "   ").get(Math.floorMod(seed, 6));
        assertThat(read(Ascii.toLowerCase(String.join("\n", lines).replace(" ", separator))))
                .isEqualTo(lines);
    }
}
