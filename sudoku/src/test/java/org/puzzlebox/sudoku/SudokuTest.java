package org.puzzlebox.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.Catalog;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.sudoku.internal.SolvePuzzle;
import org.puzzlebox.sudoku.internal.ValidPuzzle;
import org.puzzlebox.sudoku.internal.valid.MapValidator;

class SudokuTest {
    private static Stream<Grid> generate(String workload, int count) {
        return Puzzles.workload(new SolvePuzzle(), workload).boards(5).limit(count);
    }

    @Test
    void solutionsComeLazilyAndOnceEach() {
        assertThat(Sudoku.solutions(Grid.of(new int[4][4]))).hasSize(288).doesNotHaveDuplicates();
        assertThat(Sudoku.solutions(Grid.of(new int[16][16])).limit(3))
                .hasSize(3)
                .allMatch(grid -> grid.clues() == 256 && Sudoku.validate(grid).isValid());
    }

    @Test
    void aCountStopsAtItsLimit() {
        assertThat(Sudoku.count(Grid.of(new int[9][9]), 1000)).isEqualTo(1000);
        assertThat(Sudoku.count(Grid.of(new int[4][4]), 1000)).isEqualTo(288);
    }

    @ParameterizedTest
    @ValueSource(strings = {"backtracking", "dancing-links", "learning", "bands", "lanes"})
    void anEndlessCountSaysHowFarItGot(String name) {
        Optional<Solver<Grid, Long>> solver = Catalog.load().solvers(Sudoku.COUNT_ID).stream()
                .filter(each -> each.name().equals(name))
                .findFirst();
        assumeTrue(solver.isPresent() || !name.equals("lanes"), "lanes can't run here");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> solver.orElseThrow().solve(Grid.of(new int[9][9])))
                    .isInstanceOfSatisfying(
                            CountInterruptedException.class,
                            e -> assertThat(e.json()).containsKey("atLeast"));
        } finally {
            assertThat(Thread.interrupted()).as("the interrupt stays set").isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"default,9", "easy,9", "symmetric,9", "leetcode,9", "4x4,4", "6x6,6", "12x12,12", "16x16,16", "25x25,25"
    })
    void generatedPuzzlesAreRepeatableAndHaveOneSolution(String workload, int size) {
        List<Grid> puzzles = generate(workload, size > 9 ? 2 : 20).toList();
        assertThat(puzzles).isEqualTo(generate(workload, puzzles.size()).toList());
        assertThat(Catalog.load().solver(Sudoku.COUNT_ID, "dancing-links").solveAll(puzzles))
                .containsOnly(1L);
        assertThat(puzzles).allMatch(puzzle -> puzzle.size() == size);
    }

    @Test
    void symmetricPuzzlesLookTheSameUpsideDown() {
        assertThat(generate("symmetric", 20).map(puzzle -> puzzle.toLine().replaceAll("\\d", "#")))
                .allMatch(shape -> new StringBuilder(shape).reverse().toString().equals(shape));
    }

    @Test
    void noClueOfAMinimalPuzzleCanGo() {
        Stream<Grid> minimized =
                Stream.of("leetcode", "6x6").flatMap(name -> generate(name, 5)).map(Sudoku::minimize);
        Stream.concat(minimized, generate("default", 10)).forEach(puzzle -> {
            String line = puzzle.toLine();
            assertThat(Sudoku.solve(line)).isInstanceOf(Answer.Unique.class);
            IntStream.range(0, line.length())
                    .filter(i -> line.charAt(i) != '.')
                    .forEach(i -> assertThat(Sudoku.solve(line.substring(0, i) + "." + line.substring(i + 1)))
                            .isInstanceOf(Answer.Multiple.class));
        });
        assertThatThrownBy(() -> Sudoku.minimize(Grid.of(new int[9][9]))).hasMessageContaining("exactly one solution");
    }

    @Test
    void everyClashingCellIsNamed() {
        assertThat(Sudoku.validate(Grid.parse("5.5......" + ".5......7" + ".".repeat(62) + "7"))
                        .conflicts())
                .map(cell -> cell.row() + "," + cell.column())
                .containsExactly("0,0", "0,2", "1,1", "1,8", "8,8");
    }

    @Test
    void symbolsAreValidatedAsGridsAre() {
        new ValidPuzzle().hardBoards().forEach(grid -> {
            char[][] rows = Splitter.fixedLength(grid.size())
                    .splitToStream(grid.toLine())
                    .map(String::toCharArray)
                    .toArray(char[][]::new);
            boolean valid = new MapValidator().solve(grid).isValid();
            assertThat(List.of(Sudoku.isValid(rows), Sudoku.validate(grid).isValid()))
                    .as(grid.toLine())
                    .containsOnly(valid);
        });
        char[][] rows =
                Stream.generate(() -> ".........".toCharArray()).limit(9).toArray(char[][]::new);
        for (char foreign : new char[] {'A', '?', '\u0131'}) {
            rows[4][4] = foreign;
            assertThatThrownBy(() -> Sudoku.isValid(rows)).isInstanceOf(BoardFormatException.class);
        }
        for (int length : new int[] {0, 8, 10}) {
            rows[4] = ".".repeat(length).toCharArray();
            assertThatThrownBy(() -> Sudoku.isValid(rows)).isInstanceOf(BoardFormatException.class);
        }
    }

    @Test
    void textShowsWhereTwoSolutionsDiffer() {
        Grid puzzle = Grid.parse("1.3.3.1.21434321");
        assertThat(new SolvePuzzle().text(puzzle, Sudoku.solve(puzzle), Style.PLAIN))
                .startsWith("multiple solutions")
                .contains("| 1 [2]| 3 [4]|", "| 1 [4]| 3 [2]|");
    }
}
