package org.puzzlebox.sudoku.internal.solve;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;

/**
 * What a search found.
 *
 * @param count the number of solutions, up to the search's limit
 * @param first the first of them
 */
public record Tally(long count, @Nullable Grid first) {
    /** Returns the answer, for a search whose limit was at least 2. */
    public Answer answer() {
        return first == null ? Answer.NONE : count == 1 ? new Answer.Unique(first) : new Answer.Multiple(first);
    }
}
