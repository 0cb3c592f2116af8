package org.puzzlebox.candycrush.internal.board;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.candycrush.CandyBoard;

/** Lets this module's solvers use a board's own array, which {@link CandyBoard} gives to no one else. */
public final class Shared {
    private static @Nullable Access access;

    private Shared() {}

    /** What only {@link CandyBoard} can do. */
    public interface Access {
        /** See {@link Shared#rows}. */
        int[][] rows(CandyBoard board);

        /** See {@link Shared#adopt}. */
        CandyBoard adopt(int[][] rows);
    }

    /** Is called once, by {@link CandyBoard}. */
    public static void register(Access boards) {
        checkState(access == null);
        access = boards;
    }

    /** Returns the board's own rows, which must not be changed. */
    public static int[][] rows(CandyBoard board) {
        return requireNonNull(access).rows(board);
    }

    /** Returns a board that keeps these rows, which must be valid and never change again. */
    public static CandyBoard adopt(int[][] rows) {
        Access boards = access;
        // Until the first board is made nothing is registered, and making one with a copy sees to that.
        return boards == null ? CandyBoard.of(rows) : boards.adopt(rows);
    }
}
