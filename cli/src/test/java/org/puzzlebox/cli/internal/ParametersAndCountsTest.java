package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.zuma.Zuma;

class ParametersAndCountsTest {
    private static String generate(String... words) {
        Run run = Run.of(Lists.asList("generate", words).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @Test
    void settingsAndANameDescribeTheSameBoards() {
        String boards = generate("zuma", "--set", "hand=4", "--set", "balls=8", "--set", "colours=2");
        assertThat(boards.lines()).hasSize(10).allMatch(line -> line.matches("[RY]{8} [RY]{4}"));
        assertThat(generate("zuma", "--workload", "balls=8,colours=2,hand=4")).isEqualTo(boards);
        assertThat(generate("sudoku", "--workload", "size=6,clues=20"))
                .isEqualTo(generate("sudoku", "--set", "size=6", "--set", "clues=20"));
    }

    @ParameterizedTest
    @CsvSource({
        "zuma,hand=3",
        "candy-crush,rows=9",
        "candy-crush-move,colours=6",
        "sudoku-valid,size=9",
        "sudoku-count,size=9"
    })
    void whatIsLeftOutIsAsInTheDefaultWorkload(String puzzle, String setting) {
        assertThat(generate(puzzle, "--set", setting)).isEqualTo(generate(puzzle));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sudoku", "sudoku-valid", "sudoku-count", "sudoku-rate", "sudoku-canonical"})
    void everySudokuPuzzleTakesANumberOfClues(String puzzle) {
        assertThat(generate(puzzle, "--set", "clues=40").lines())
                .hasSize(10)
                .allMatch(line -> line.replace(".", "").length() == 40);
    }

    @Test
    void theListShowsTheRanges() throws IOException {
        assertThat(Run.of("list").out()).containsPattern("colours +2 to 5 ");
        assertThat(Run.of("list", "--format", "json").json())
                .allMatch(puzzle -> puzzle.at("/parameters/0/most").asInt() > 0);
    }

    private static <B extends Board, A> Map<String, Long> counts(PuzzleId<B, A> id, String name, String board) {
        Catalog catalog = Catalog.load();
        Solver<B, A> solver = catalog.solver(id, name);
        var unused = solver.solve(catalog.puzzle(id).parse(board));
        return solver.counts();
    }

    @Test
    void theMemoSavesThePositionsThatComeAgain() {
        // The searches to depth 1 and 2 start at the row, and the second goes on with a B on either side of it.
        assertThat(counts(Zuma.ID, "plain", "R BB")).isEqualTo(Map.of("positions", 4L));
        Map<String, Long> plain = counts(Zuma.ID, "plain", "RYB GGG");
        Map<String, Long> memoized = counts(Zuma.ID, "memoized", "RYB GGG");
        assertThat(memoized.get("memo hits")).isEqualTo(10);
        assertThat(plain.get("positions")).isEqualTo(memoized.getOrDefault("positions", 0L) + 10);
    }

    @Test
    void textbookSolversCountTheirWork() {
        String oneRound = "[[1,2,3],[4,5,6],[7,7,7]]";
        assertThat(counts(CandyCrush.ID, "iterative", oneRound)).isEqualTo(Map.of("rounds", 1L, "cells", 18L));
        assertThat(counts(CandyCrush.ID, "recursive", oneRound))
                .isEqualTo(Map.of("rounds", 1L, "cells", 18L, "set insertions", 3L));
        assertThat(counts(CandyCrush.MOVE_ID, "exhaustive", "[[1,1,2,1]]")).containsEntry("swaps", 3L);
        assertThat(counts(Sudoku.VALID_ID, "map", "1.....1........2"))
                .isEqualTo(Map.of("digits", 3L, "comparisons", 1L));
        for (String name : List.of("backtracking", "dancing-links")) {
            assertThat(counts(Sudoku.ID, name, "..34341221434321")).isEqualTo(Map.of("positions", 3L, "guesses", 0L));
            assertThat(counts(Sudoku.ID, name, ".".repeat(16)).get("guesses")).isPositive();
        }
    }
}
