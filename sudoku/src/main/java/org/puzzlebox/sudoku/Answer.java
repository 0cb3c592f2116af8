package org.puzzlebox.sudoku;

import java.util.Optional;

/** The answer to {@code sudoku}. */
public sealed interface Answer {
    /** The answer to every grid that can't be completed. */
    Answer NONE = new None();

    /** Returns a solution, if there is any. */
    Optional<Grid> solution();

    /** This grid is the only solution. */
    record Unique(Grid grid) implements Answer {
        @Override
        public Optional<Grid> solution() {
            return Optional.of(grid);
        }
    }

    /** This grid is one of several solutions. */
    record Multiple(Grid grid) implements Answer {
        @Override
        public Optional<Grid> solution() {
            return Optional.of(grid);
        }
    }

    /** There is no solution. */
    record None() implements Answer {
        @Override
        public Optional<Grid> solution() {
            return Optional.empty();
        }
    }
}
