package org.puzzlebox.candycrush.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.TextOutput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.SingleDigits;
import org.puzzlebox.testing.Reading;

class CandyReaderTest {
    private static final String BOARD = "[[1,20,3],[4,0,6]]";

    private static List<String> read(String text) {
        return Reading.of(new SettlePuzzle(), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BOARD,
                "[\n  [1, 20, 3],\n\n  [4, 0, 6]\n]\n",
                "[[1,20,3],\n[4,0,6]]",
                "board = " + BOARD + ";",
                BOARD + "\t[[9]]",
                "Input: board = " + BOARD + "\nOutput: [[9]]",
                "board =\n" + BOARD,
                "{\"board\":\"" + BOARD + "\",\"result\":[[9]]}",
                "{\"name\":\"x\",\"board\":" + BOARD + "}",
                "[" + BOARD + "]",
                "{\"boards\":[" + BOARD + "],\"count\":1}",
                "1 20 3\n4 0 6",
                " 1\t20\t3\r\n 4\t0\t6\r\n",
                "1,20,3,\n4,0,6,\n,,,",
                "1; 20; 3\n# note\n4; 0; 6",
                "Level 12\n1 20 3\n4 0 6",
                "a,b,c\n\"1\",\"20\",\"3\"\n\"4\",\"0\",\"6\"",
                "1.0,20.0,3.0\n4.0,0.0,6.0"
            })
    void everyLayoutGivesTheSameBoard(String text) {
        assertThat(read(text)).containsExactly(BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[1,2],[3]]        | 1: row 2 has 1 cell, but the rows above have 2
            [[1,-2]]           | 1: row 1: "-2" is negative
            [[2147483648]]     | 1: row 1: "2147483648" is too large
            [[1.5]]            | 1: row 1: "1.5" is not a whole number
            [[NaN]]            | 1: bad JSON: Non-standard token 'NaN'
            [[]]               | 1: row 1 has no cells
            []                 | 1: the list is empty
            [1,2]              | 1: a board is a list of rows, such as [[1,2],[3,4]]
            [[1,2],[3,         | 1: the JSON is cut short: a bracket or quote is never closed
            [[1,2],[3,4]       | 1: the JSON is cut short: a bracket or quote is never closed
            [[1]] [[2]]        | 1: unexpected "[[2]]" after the board
            1 2 3/4 5          | 2: row 2 has 2 cells, but the rows above have 3
            x 2 3/4 5 6        | 1: row 1: "x" is not a whole number
            1 2/oops oh/3 4    | 2: row 2: "oops" is not a whole number
            about 1,2/3,4      | 1: row 1: "about 1" is not a whole number
            NaN;2/3;4          | 1: row 1: "NaN" is not a whole number
            "#REF!",2/3,4      | 1: row 1: "#REF!" is not a whole number
            1,2/ "#NUM!",4     | 2: row 2: "#NUM!" is not a whole number
            1.000;2            | 1: row 1: "1.000" is not a whole number
            """)
    void aBadBoardIsNamedAndTheNextIsRead(String text, String message) {
        assertThat(read(text.replace('/', '\n') + "\n" + BOARD)).containsExactly(message, BOARD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",0,1,2/0,1,20,3/1,4,0,6",
                ",0.0,1.0,2.0/0.0,1,20,3/1.0,4,,6/,,,",
                "   0   1  2/0  1  20  3/1  4   0  6",
                "|   | 0 | 1 | 2 |/|--:|--:|--:|--:|/| 0 | 1 | 20 | 3 |/| 1 | 4 | 0 | 6 |",
                "\"\",\"V1\",\"V2\",\"V3\"/\"1\",1,20,3/\"2\",4,NA,6",
                "\"V1\" \"V2\" \"V3\"/\"1\" 1 20 3/\"2\" 4 0 6",
                "V1,V2,V3/1,20,3/4,0,6",
                "Level 1;;;/;A;B;C/1;1;20;3/2;4;;6",
                "id,left,middle,right/17,1,20,3/4,4,0,6",
                "r1,1,20,3/r2,4,0,6"
            })
    void labelsAreNoCandies(String text) {
        assertThat(read(text.replace('/', '\n'))).containsExactly(BOARD);
        assertThat(read(text.replace("/", "\r\r\n"))).containsExactly(BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,1,2/,3,4         | [[0,1,2],[0,3,4]]
            NA,NA/1,2         | [[0,0],[1,2]]
            1,2,3/1,5,6/2,7,8 | [[1,2,3],[1,5,6],[2,7,8]]
            7/10/10           | [[7],[10],[10]]
            """)
    void cellsAreNoMarginsOrLabels(String text, String board) {
        assertThat(read(text.replace('/', '\n'))).containsExactly(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,2/,/3,4           | 2: the empty row may be part of the board or a gap between two boards
            ,/1,2               | 1: the empty row may be part of the board or a margin above it
            ,2/3,4/,            | 3: the empty row may be part of the board or a margin below it
            ,1,0/,3,4           | 1: the empty first column may be part of the board or a margin
            ,1,/2,3,            | 1: the empty last column may be part of the board or a margin
            1,2//3,4/5,6/7,8    | 2: the blank line may be inside one board or between two
            1112/232            | 1: "1112" may be one candy or a row of one-digit candies
            12345123451234      | 1: "12345123451234" may be one candy or a row of one-digit candies
            0,1,2/5,6,7         | 1: the first row may be labels or cells of the board
            0,5,6/1,5,7/2,5,6   | 1: the first column may be labels or cells of the board
            ,1,2/1,5,6/2,5,7    | 1: the first row and column may be labels or cells of the board
            ,0,1,2/7,5,6,7      | 1: the first row and column may be labels or cells of the board
            ,0,1/0,5,6/1,5      | 3: row 2 should have 2 cells after its label, but has 1
            ,0,1/0,5,6/1,"5,7   | 3: the quotes of this CSV row don't match
            nan nan/1 2         | 1: row 1: "nan" is not a whole number
            """)
    void aBoardInDoubtIsNotAnswered(String text, String message) {
        assertThat(read(text.replace('/', '\n') + "\n\n" + BOARD))
                .satisfiesExactly(
                        item -> assertThat(item).startsWith(message),
                        item -> assertThat(item).isEqualTo(BOARD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2\n\n# next\n3,4", "1,2\n,\nLevel 2,\n3,4", "1 2\n\n3 4"})
    void shortBoardsCanBeToldApart(String text) {
        assertThat(read(text)).containsExactly("[[1,2]]", "[[3,4]]");
    }

    @Test
    void limitsAreStated() {
        assertThat(read("[[" + "1,".repeat(4096) + "1]]"))
                .containsExactly("1: a board has at most 4096 rows and columns");
        assertThat(read("1\n".repeat(5000) + "\n7"))
                .containsExactly("4097: a board has at most 4096 rows and columns", "[[7]]");
        assertThat(read("[".repeat(100_000))).containsExactly("1: the JSON is nested more than 32 deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n7", "Level 2\n7", "[[7]]", "# note\n1\n\n7"})
    void theBoardAfterOneThatIsTooLargeIsRead(String next) {
        assertThat(read("1\n".repeat(5000) + next))
                .containsExactly("4097: a board has at most 4096 rows and columns", "[[7]]");
        assertThat(read("1 ".repeat(4097) + "\n1\n" + next))
                .containsExactly("1: a board has at most 4096 rows and columns", "[[7]]");
    }

    @Property(seed = "1", tries = 100)
    void generatedBoardsReadBackAsRows(@ForAll long seed) {
        List<String> lines = CandyWorkloads.forSettling()
                .get(1)
                .boards(seed)
                .limit(3)
                .map(Board::toLine)
                .toList();
        String separator = List.of(" ", "\t", ",", ";").get(Math.floorMod(seed, 4));
        String rows = String.join("\n\n", lines)
                .replace("],[", "\n")
                .replaceAll("[\\[\\]]", "")
                .replace(",", separator);
        assertThat(read(rows)).isEqualTo(lines);
        assertThat(read(String.join("\n", lines))).isEqualTo(lines);
    }

    @Property(seed = "2", tries = 600)
    void aPlainLineOfAnyShapeIsReadAndWrittenAsBytes(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] rows = new int[1 + random.nextInt(18)][1 + random.nextInt(34)];
        int values = List.of(10, 10, 11, 17, 2000).get(random.nextInt(5));
        for (int[] row : rows) {
            Arrays.setAll(row, column -> random.nextInt(values));
        }
        CandyBoard board = CandyBoard.of(rows);
        String line = Arrays.deepToString(rows).replace(" ", "");
        for (String text : List.of(line, Arrays.deepToString(rows))) {
            assertThat(PlainList.parse(text.getBytes(UTF_8), 0, text.length())).isEqualTo(board);
        }
        TextOutput output = new TextOutput(0);
        SingleDigits.write(board, output);
        assertThat(output).hasToString(line);
        assertThat(board.toArray()).isDeepEqualTo(rows);
    }
}
