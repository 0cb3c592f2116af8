package org.puzzlebox.sudoku;

import com.google.common.base.Ascii;

/** A name for a range of ratings, to show to a player or to ask a {@link Recipe} for. */
public enum Grade {
    /** Up to 1.5: hidden singles. */
    EASY(1.0, 1.5),
    /** Up to 2.5: whatever needs no pencil marks. */
    MEDIUM(1.6, 2.5),
    /** Up to 4.4: locked candidates, subsets, fish and wings. */
    HARD(2.6, 4.4),
    /** Up to 6.2: uniqueness, quads and aligned pairs. */
    EXPERT(4.5, 6.2),
    /** Up to 7.5: single chains. */
    MASTER(6.3, 7.5),
    /** Above that: chains that branch. */
    EXTREME(7.6, 12);

    final double least;
    final double most;

    Grade(double least, double most) {
        this.least = least;
        this.most = most;
    }

    /** Returns the name in lower case, as the command line writes it. */
    @Override
    public String toString() {
        return Ascii.toLowerCase(name());
    }
}
