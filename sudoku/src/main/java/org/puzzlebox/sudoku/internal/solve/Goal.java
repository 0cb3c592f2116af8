package org.puzzlebox.sudoku.internal.solve;

import java.util.function.Function;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;

/**
 * What a search is for.
 *
 * @param limit the number of solutions that settles the question
 */
record Goal<A>(PuzzleId<Grid, A> puzzle, long limit, Function<Tally, A> answer) {
    static final Goal<Answer> SOLVE = new Goal<>(Sudoku.ID, 2, Tally::answer);
    static final Goal<Long> COUNT = new Goal<>(Sudoku.COUNT_ID, Long.MAX_VALUE, Tally::count);
}
