package org.puzzlebox.sudoku;

import java.util.Arrays;

/** How hard a puzzle is for a person, as {@link Sudoku#rate} finds it. Only a puzzle with one solution has a rating. */
public sealed interface Rating {
    /**
     * The difficulty of the hardest step on a path that always takes the easiest.
     *
     * @param value the rating on the scale of Sudoku Explainer 1.2.1, or 0 for a full grid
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

    /**
     * The grid has no rating, because it doesn't have exactly one solution.
     *
     * @param multiple true if it has several solutions, and false if it has none
     */
    record Unrated(boolean multiple) implements Rating {}
}
