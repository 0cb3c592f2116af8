package org.puzzlebox.sudoku;

import java.util.Arrays;

/** The answer to {@code sudoku-rate}. */
public sealed interface Rating {
    /**
     * The difficulty of the hardest step on a path that always takes the easiest.
     *
     * @param value on Sudoku Explainer's scale; 0 for a full grid
     * @param hardest that step's technique
     */
    record Rated(double value, String hardest) implements Rating {
        /** Returns the grade that the value is in. */
        public Grade grade() {
            return Arrays.stream(Grade.values())
                    .filter(grade -> value <= grade.most)
                    .findFirst()
                    .orElse(Grade.EXTREME);
        }

        /** Returns whether the puzzle is past the last technique, so that the value, 9.5, is only its least. */
        public boolean isBeyond() {
            return hardest.equals("trial and error");
        }
    }

    /** The grid has several solutions, or else none. */
    record Unrated(boolean multiple) implements Rating {}
}
