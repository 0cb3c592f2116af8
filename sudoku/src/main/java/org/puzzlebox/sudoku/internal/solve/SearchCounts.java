package org.puzzlebox.sudoku.internal.solve;

/** The work of a textbook search. */
final class SearchCounts {
    /** The grids on the way, which are the calls of the recursion. */
    long positions;

    /** The positions at which there was more than one thing to try. */
    long guesses;
}
