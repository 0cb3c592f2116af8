package org.puzzlebox.sudoku;

import java.util.Optional;

/** What {@link Sudoku#solve(Grid)} finds: that a grid has one solution, several or none. */
public sealed interface Answer {
    /** The answer to every grid that can't be completed. */
    Answer NONE = new None();

    /** Returns a solution, if there is any. */
    Optional<Grid> solution();

    /**
     * The puzzle has exactly one solution.
     *
     * @param grid the solution
     */
    record Unique(Grid grid) implements Answer {
        @Override
        public Optional<Grid> solution() {
            return Optional.of(grid);
        }
    }

    /**
     * The puzzle has several solutions.
     *
     * @param grid any one of them
     */
    record Multiple(Grid grid) implements Answer {
        @Override
        public Optional<Grid> solution() {
            return Optional.of(grid);
        }
    }

    /** The puzzle has no solution. */
    record None() implements Answer {
        @Override
        public Optional<Grid> solution() {
            return Optional.empty();
        }
    }
}
