package org.puzzlebox.internal;

import org.puzzlebox.Board;
import org.puzzlebox.Solver;

/** A textbook solver that takes any board but would spend minutes on some. Checks don't pick those for it. */
public interface SlowByDesign<B extends Board, A> extends Solver<B, A> {
    /** Returns whether the board can be expected to take well under a second. */
    boolean isQuickOn(B board);

    /** Returns whether a solver takes a board, and is not known to be slow on it. */
    static <B extends Board> boolean isFairTo(Solver<B, ?> solver, B board) {
        return solver.accepts(board) && (!(solver instanceof SlowByDesign<B, ?> slow) || slow.isQuickOn(board));
    }
}
