package org.puzzlebox.zuma;

import java.util.List;

/** The answer to a Zuma board: either the fewest moves that clear its row, or that no moves do. */
public sealed interface Outcome {

    /** Returns the moves that clear the row; none if it is impossible, or is empty once settled. */
    List<Move> moves();

    /** Returns the number of moves, or -1 if the row can't be cleared. */
    default int steps() {
        return this instanceof Cleared ? moves().size() : -1;
    }

    /**
     * The row can be cleared.
     *
     * @param moves the moves that clear it, in the order in which they are played
     */
    record Cleared(List<Move> moves) implements Outcome {
        /** Makes the outcome with its own copy of the moves. */
        public Cleared {
            moves = List.copyOf(moves);
        }
    }

    /** No play clears the row. */
    record Impossible() implements Outcome {
        /** Returns no moves. */
        @Override
        public List<Move> moves() {
            return List.of();
        }
    }
}
