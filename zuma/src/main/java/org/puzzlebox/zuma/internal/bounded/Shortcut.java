package org.puzzlebox.zuma.internal.bounded;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;

/**
 * Settles most small boards with {@link RunBound} alone.
 *
 * <p>If no part of the hand is enough, the row can't be cleared. Otherwise it plays balls beside their own colour, for
 * as long as a smallest part stays enough. If that clears the row, the moves are the fewest.
 */
final class Shortcut {
    /** After so many moves have been tried, {@link Search} is likely to be quicker. */
    private static final int PATIENCE = 40;

    private static final Outcome IMPOSSIBLE = new Outcome.Impossible();

    private final RunBound bound = new RunBound();
    private int patience;

    /** Returns the outcome, or null if the board is too large or the bound is not met. */
    @Nullable
    Outcome solve(Position position) {
        if (!bound.load(position)) {
            return null;
        }
        long parts = bound.parts(position.row);
        if (parts == 0) {
            return IMPOSSIBLE;
        }
        Move[] moves = new Move[bound.fewest(parts)];
        patience = PATIENCE;
        return clears(position, bound.ofSize(parts, moves.length), moves, 0)
                ? new Outcome.Cleared(List.of(moves))
                : null;
    }

    /** Looks for the moves from an index on, which have to use up one of these parts. */
    private boolean clears(Position position, long parts, Move[] moves, int played) {
        byte[] row = position.row;
        if (played == moves.length) {
            return row.length == 0;
        }
        for (int at = 0; at < row.length && patience > 0; at++) {
            long left = bound.afterPlaying(parts, row[at]);
            if (left != 0 && (at == 0 || row[at - 1] != row[at])) {
                patience--;
                Position next = position.play(row[at], at);
                left &= bound.parts(next.row);
                if (left != 0 && clears(next, left, moves, played + 1)) {
                    moves[played] = position.move(row[at], at);
                    return true;
                }
            }
        }
        return false;
    }
}
