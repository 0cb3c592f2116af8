package org.puzzlebox.sudoku.internal.cases;

import java.util.Arrays;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/** Follows a 9×9 puzzle to its solution by singles, and guesses right whenever they run out. */
final class SinglesPlay {
    private static final int DIGITS = 0b11_1111_1110;

    private final int[] units = Units.of(9);
    private final int[] used = new int[27];
    private final byte[] cells;
    private final byte[] solution;

    /** Passes over the grid that found naked singles, before anything else was needed. */
    final int nakedPasses;

    /** Passes that found only hidden singles. */
    final int hiddenPasses;

    final int guesses;

    /** The most candidates of a cell that had to be guessed, though no other had fewer. */
    final int widestGuess;

    SinglesPlay(Grid puzzle, Grid solved) {
        cells = Shared.cells(puzzle).clone();
        solution = Shared.cells(solved);
        for (int i = 0; i < units.length; i++) {
            used[units[i]] |= 1 << cells[i / 3];
        }
        nakedPasses = placeNakedSingles();
        int hidden = 0;
        int guessed = 0;
        int widest = 0;
        for (int cell = tightest(); cell >= 0; cell = tightest()) {
            if (placeHiddenSingles()) {
                hidden++;
            } else {
                guessed++;
                widest = Math.max(widest, Integer.bitCount(candidates(cell)));
                place(cell);
            }
            var unused = placeNakedSingles();
        }
        hiddenPasses = hidden;
        guesses = guessed;
        widestGuess = widest;
    }

    /** Returns how many passes placed any. */
    private int placeNakedSingles() {
        for (int passes = 0; ; passes++) {
            boolean placed = false;
            for (int cell = 0; cell < cells.length; cell++) {
                if (Integer.bitCount(candidates(cell)) == 1) {
                    place(cell);
                    placed = true;
                }
            }
            if (!placed) {
                return passes;
            }
        }
    }

    private boolean placeHiddenSingles() {
        int[] once = new int[used.length];
        int[] twice = new int[used.length];
        int[] candidates = new int[cells.length];
        Arrays.setAll(candidates, this::candidates);
        for (int i = 0; i < units.length; i++) {
            twice[units[i]] |= once[units[i]] & candidates[i / 3];
            once[units[i]] |= candidates[i / 3];
        }
        boolean placed = false;
        for (int i = 0; i < units.length; i++) {
            if ((candidates[i / 3] & ~twice[units[i]]) != 0) {
                place(i / 3);
                placed = true;
            }
        }
        return placed;
    }

    /** Returns the empty cell with the fewest candidates, or -1. */
    private int tightest() {
        int best = -1;
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == 0
                    && (best < 0 || Integer.bitCount(candidates(cell)) < Integer.bitCount(candidates(best)))) {
                best = cell;
            }
        }
        return best;
    }

    private int candidates(int cell) {
        return cells[cell] != 0
                ? 0
                : DIGITS & ~(used[units[3 * cell]] | used[units[3 * cell + 1]] | used[units[3 * cell + 2]]);
    }

    private void place(int cell) {
        cells[cell] = solution[cell];
        for (int i = 3 * cell; i < 3 * cell + 3; i++) {
            used[units[i]] |= 1 << cells[cell];
        }
    }
}
