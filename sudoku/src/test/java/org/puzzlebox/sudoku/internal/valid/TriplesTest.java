package org.puzzlebox.sudoku.internal.valid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** Holds the validator of 9×9 grids to the textbook one, cell for cell and in order. */
class TriplesTest {
    private static void assertAgrees(byte[] cells) {
        Grid grid = Shared.adopt(Shape.CLASSIC, cells);
        assertThat(Triples.validate(cells)).as(grid::toLine).isEqualTo(new TableValidator().solve(grid));
    }

    @Test
    void everyTwoCellsClashJustIfTheyArePeers() {
        for (int one = 0; one < 81; one++) {
            for (int other = 0; other < one; other++) {
                byte[] cells = new byte[81];
                cells[one] = cells[other] = (byte) (1 + (one + other) % 9);
                assertAgrees(cells);
            }
        }
    }

    @Test
    void anyNumberOfClashesIsNamed() {
        Random random = new Random(36);
        for (int i = 0; i < 3000; i++) {
            byte[] cells = new byte[81];
            int digits = 1 + random.nextInt(9);
            for (int clues = random.nextInt(i % 2 == 0 ? 12 : 300); clues > 0; clues--) {
                cells[random.nextInt(81)] = (byte) (1 + random.nextInt(digits));
            }
            assertAgrees(cells);
        }
    }
}
