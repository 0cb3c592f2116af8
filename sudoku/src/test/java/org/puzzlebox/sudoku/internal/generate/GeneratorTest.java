package org.puzzlebox.sudoku.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.solve.Bands;
import org.puzzlebox.sudoku.internal.solve.Singles;

class GeneratorTest {
    private static double meanGuesses(Stream<Grid> puzzles) {
        Bands bands = new Bands();
        return puzzles.mapToLong(puzzle -> {
                    assertThat(bands.search(puzzle, 2).count()).isOne();
                    return bands.guesses();
                })
                .average()
                .orElseThrow();
    }

    @Test
    void hardPuzzlesTakeManyGuesses() {
        assertThat(meanGuesses(Stream.generate(new HardPuzzles(new Random(1))).limit(20)))
                .isGreaterThan(30);
    }

    @Test
    void singlesFillEveryCellOfAnEasyPuzzle() {
        Generator generator = new Generator(new Random(1));
        List<Grid> puzzles = Stream.generate(generator::easy).limit(20).toList();
        assertThat(puzzles)
                .allMatch(puzzle -> IntStream.range(0, 81).allMatch(cell -> new Singles().reach(puzzle, cell)));
        assertThat(meanGuesses(puzzles.stream())).isZero();
    }

    /** Peter Norvig's grids, which send plain guessing on a search of minutes. */
    @ParameterizedTest
    @CsvSource({
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........., 0",
        ".....6....59.....82....8....45........3........6..3.54...325..6.................., 2"
    })
    void noFormOfATrapTakesManyGuesses(String trap, int count) {
        Generator generator = new Generator(new Random(1));
        Bands bands = new Bands();
        for (int form = 0; form < 300; form++) {
            assertThat(bands.search(generator.shuffle(Grid.parse(trap)), 2).count())
                    .isEqualTo(count);
            assertThat(bands.guesses()).isLessThan(400);
        }
    }
}
