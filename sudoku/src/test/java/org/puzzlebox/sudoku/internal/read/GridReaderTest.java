package org.puzzlebox.sudoku.internal.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.SolvePuzzle;
import org.puzzlebox.testing.Reading;

class GridReaderTest {
    private static final List<String> PUZZLES = puzzles("default", 1);
    private static final String FIRST = PUZZLES.get(0);
    private static final String SECOND = PUZZLES.get(1);
    private static final String SOLVED =
            Sudoku.solve(FIRST).solution().orElseThrow().toLine();

    private static List<String> puzzles(String workload, long seed) {
        return Puzzles.workload(new SolvePuzzle(), workload)
                .boards(seed)
                .limit(2)
                .map(Board::toLine)
                .toList();
    }

    private static List<String> read(String text) {
        return Reading.of(new SolvePuzzle(), text);
    }

    private static String rows(String line) {
        return rows(line, "");
    }

    private static String rows(String line, String separator) {
        return Splitter.fixedLength((int) Math.sqrt(line.length()))
                .splitToStream(line)
                .map(row -> row.chars().mapToObj(Character::toString).collect(joining(separator, "", "\n")))
                .collect(joining());
    }

    private static String framed(String line, String rule) {
        return rule
                + rows(line)
                        .replaceAll("(.{3})(.{3})(.{3})", "| $1 | $2 | $3 |")
                        .replaceAll("(.*\n){3}", "$0" + rule);
    }

    private static String labelled(String rows, char first, String separator) {
        return Streams.mapWithIndex(rows.lines(), (row, index) -> (char) (first + index) + separator + row + "\n")
                .collect(joining());
    }

    private static String json(String line) {
        return rows(line, "\",\"").lines().collect(joining("\"],[\"", "[[\"", "\"]]"));
    }

    static Stream<UnaryOperator<String>> layouts() {
        return Stream.of(
                line -> line.replace('.', '0') + "\n",
                line -> line.replace('.', '_') + " rated 9.2\n",
                line -> "0000183b305c " + line.replace('.', 'x') + "  1.2\n",
                line -> "17;\"" + line.replace('.', '*') + "\";" + SOLVED + "\n",
                line -> SOLVED + "," + line + "\n",
                line -> rows(line).replace('\n', ' ') + "\n",
                line -> rows(line, ",").replace('\n', ',').replaceAll(",$", "\n"),
                line -> rows(line),
                line -> rows(line, " ") + "\n",
                line -> "Grid 01\n" + rows(line.replace('.', '0')),
                line -> "Puzzle 123456789, 2024-01-05\n\n" + rows(line, " "),
                line -> rows(line).replaceAll("(.*\n){3}", "$0\n"),
                line -> rows(line).replace("\n", "\r\n\r\n") + "\r\n",
                line -> framed(line, "+-----+-----+-----+\n"),
                line -> framed(line, " *-----------*\n") + "\n",
                line -> "#A someone\n[Puzzle]\n" + rows(line) + "[State]\n" + rows(SOLVED),
                line -> rows(line, ",").replace(".", "") + "\n",
                line -> rows(line, "\t").replace(".", "") + "\n",
                line -> line.replace('.', ' ') + "\n",
                line -> rows(line).replace('.', ' ') + "\n",
                line -> "puzzle,solution\n" + line.replace('.', ' ') + "," + SOLVED + "\n",
                line -> ",0,1,2,3,4,5,6,7,8\n" + labelled(rows(line, ",").replace(".", ""), '0', ","),
                line -> "0,1,2,3,4,5,6,7,8\n" + rows(line.replace('.', '0'), ",") + "\n",
                line -> labelled(rows(line.replace('.', '0'), ";"), '1', ";") + "\n",
                line -> "  1 2 3 4 5 6 7 8 9\n" + labelled(rows(line, " "), 'A', " | ") + "\n",
                line -> "V1,V2,V3,V4,V5,V6,V7,V8,V9\n" + rows(line, ",").replace(".", "NA") + "\n",
                line -> json(line) + "\n",
                line -> "Input: board = " + json(line).replace("],", "],\n") + "\nOutput: true\n",
                line -> rows(line).lines().collect(joining("\",\"", "[\"", "\"]\n")),
                line -> "{\"board\":\"" + line + "\",\"solution\":\"" + SOLVED + "\"}\n");
    }

    @Property(seed = "1", tries = 30)
    void everyLayoutGivesTheSameGrids(@ForAll long seed) {
        List<String> puzzles = puzzles("leetcode", seed);
        layouts()
                .map(layout -> layout.apply(puzzles.get(0)) + layout.apply(puzzles.get(1)))
                .forEach(text -> assertThat(read(text)).as(text).isEqualTo(puzzles));
    }

    @Test
    void headersAndCountsAreNoGrids() {
        assertThat(read("1465\n" + FIRST)).containsExactly(FIRST);
        assertThat(read("Top 100 of 2024\nquizzes,solutions\n" + FIRST + "," + SOLVED))
                .containsExactly(FIRST);
        assertThat(read("note,solution,puzzle\n\"a, b\"," + SECOND + "," + SOLVED))
                .containsExactly(SOLVED);
        assertThat(read("A,B,C,D,E,F,G,H,I\n" + rows(FIRST, ","))).containsExactly(FIRST);
    }

    @Test
    void anEmptyRowOfASpreadsheetIsARow() {
        String topless = ".".repeat(9) + FIRST.substring(9);
        assertThat(read(rows(topless, ",").replace(".", ""))).containsExactly(topless);
        assertThat(read(rows(SOLVED, ",") + ",,,,,,,,\n" + rows(SOLVED, ",") + ",,,,,,,,\n"))
                .containsExactly(SOLVED, SOLVED);
    }

    @Test
    void spacesAtTheEndsOfRowsMayBeCutOff() {
        assertThat(read(rows(FIRST).replace('.', ' ').replaceAll(" +\n", "\n"))).containsExactly(FIRST);
    }

    @Test
    void spacesThatMayBeBlanksOrGapsAreNamed() {
        assertThat(read("[\"" + "1234     ".repeat(4) + "\"]"))
                .singleElement()
                .asString()
                .startsWith("1: the spaces may be blanks among 36 cells, or gaps between 16");
    }

    @Test
    void aNumberSignMayBeABlankOrStartAComment() {
        String topless = "." + FIRST.substring(1);
        assertThat(read(topless.replace('.', '#') + "\n#" + SECOND + "\n" + "#".repeat(81)))
                .containsExactly(topless);
    }

    @Test
    void endlessRowsAreRefusedAtTheLimit() {
        assertThat(read("1234\n".repeat(91_000) + "\n" + FIRST))
                .containsExactly(
                        "90001: more than 90000 rows follow each other; put a blank line between grids", FIRST);
    }

    @Test
    void theGridAfterEndlessRowsIsRead() {
        for (String next : List.of(FIRST, "Grid 02\n" + rows(FIRST), json(FIRST), "# note\n----\n1234\n" + FIRST)) {
            assertThat(read("1234\n".repeat(90_002) + next)).as(next).hasSize(2).endsWith(FIRST);
        }
    }

    @Test
    void emptyRowsAloneAreNoGrid() {
        assertThat(read(",,,\n\n,,,\n,,,\n")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x4", "6x6", "12x12", "16x16", "25x25"})
    void otherSizesComeAsLettersOrNumbers(String size) {
        List<String> puzzles = puzzles(size, 1);
        String numbers = Pattern.compile("[A-P]")
                .matcher(rows(puzzles.get(0), " "))
                .replaceAll(letter -> "" + (letter.group().charAt(0) - 'A' + 10));
        assertThat(read(String.join("\n", puzzles))).isEqualTo(puzzles);
        assertThat(read(rows(puzzles.get(0)) + "\n" + Ascii.toLowerCase(rows(puzzles.get(1)))))
                .isEqualTo(puzzles);
        for (String text : List.of(numbers, numbers.replace('.', '0').replace(' ', ','), numbers.replace('\n', ' '))) {
            assertThat(read(text)).as(text).containsExactly(puzzles.get(0));
        }
    }

    @Test
    void aLargeGridMayStartWithARowThatLooksLikeASmallGrid() {
        String grid = "1234" + ".".repeat(28) + "5" + ".".repeat(222) + "G";
        assertThat(read(rows(grid))).containsExactly(grid);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "Grid 02\n", "# next\n"})
    void aShortGridNeverBorrowsFromTheNext(String between) {
        assertThat(read(rows(FIRST).substring(10) + between + rows(SECOND)))
                .doesNotContain(FIRST)
                .allMatch(item -> item.equals(SECOND) || item.startsWith("1: the grid that starts here has"))
                .anyMatch(item -> item.startsWith("1: "));
        assertThat(read(rows(FIRST).substring(10) + rows(SECOND)))
                .singleElement()
                .asString()
                .contains("17 rows");
    }

    @Test
    void aBadLineKeepsItsPlace() {
        String text = String.join(
                "\n",
                FIRST,
                FIRST.substring(1),
                "not a grid",
                "12345",
                FIRST.substring(1) + "?",
                FIRST.substring(1) + "," + SOLVED,
                FIRST + "1",
                FIRST + " " + SECOND,
                SECOND);
        assertThat(read(text))
                .map(item -> item.length() == 81 && !item.contains(" ") ? item : item.substring(0, 22))
                .containsExactly(
                        FIRST,
                        "2: the grid has 80 cel",
                        "3: expected a board, b",
                        "4: found 5 cells, but ",
                        "5: cell 81 is neither ",
                        "6: the grid has 80 cel",
                        "7: the grid has 82 cel",
                        "8: the line holds 2 pu",
                        SECOND);
    }

    @Test
    void aRowWithASlipIsNamed() {
        assertThat(read(new StringBuilder(rows(FIRST)).deleteCharAt(22).toString()))
                .containsExactly("3: row 3 has 8 cells, but the other rows have 9");
        assertThat(read("?" + rows(FIRST).substring(1)))
                .containsExactly("1: cell 1 of row 1 is neither a blank nor a digit from 1 to 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "#DIV/0!", "about 9"})
    void aSpreadsheetCellWithASlipIsNamed(String cell) {
        assertThat(read(cell + rows(SOLVED, ",").substring(1)))
                .containsExactly("1: cell 1 of row 1 is neither a blank nor a digit from 1 to 9");
    }

    @Test
    void xmlIsReadWithoutItsDtd() {
        String games = "<opensudoku>\n<name>123</name>\n<game data='12'/>\n<game data='" + FIRST.replace('.', '0')
                + "'/></opensudoku>";
        assertThat(read("<?xml version='1.0'?>" + games))
                .hasSize(2)
                .endsWith(FIRST)
                .first()
                .asString()
                .startsWith("3: the grid has 2 cells");
        assertThat(read("<!DOCTYPE a [<!ENTITY b SYSTEM 'missing.txt'>]>" + games))
                .singleElement()
                .asString()
                .contains("DOCTYPE is not allowed");
    }
}
