package org.puzzlebox.sudoku.internal.logic;

/** One way to make progress. It finds every step of its kind, so that what it finds depends on no order of looking. */
interface Technique {
    /** Reports the steps that the marks allow, and leaves the marks as they are. */
    void find(Marks marks, Findings findings);
}
