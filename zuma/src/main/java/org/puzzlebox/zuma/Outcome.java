package org.puzzlebox.zuma;

import java.util.List;

/** The answer to a Zuma board. */
public sealed interface Outcome {

    /** Returns the moves that clear the row; none if it is impossible, or is empty once settled. */
    List<Move> moves();

    /** Returns the number of moves, or -1 if the row can't be cleared. */
    default int steps() {
        return this instanceof Cleared ? moves().size() : -1;
    }

    /** These moves clear the row. */
    record Cleared(List<Move> moves) implements Outcome {
        /** Copies the moves. */
        public Cleared {
            moves = List.copyOf(moves);
        }
    }

    /** No play clears the row. */
    record Impossible() implements Outcome {
        @Override
        public List<Move> moves() {
            return List.of();
        }
    }
}
