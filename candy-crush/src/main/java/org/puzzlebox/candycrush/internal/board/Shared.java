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

        /** See {@link Shared#packed}. */
        long[] packed(CandyBoard board);

        /** See {@link Shared#adoptPacked}. */
        CandyBoard adoptPacked(long[] columns, int height);
    }

    /** Is called once, by {@link CandyBoard}. */
    public static void register(Access boards) {
        checkState(access == null);
        access = boards;
    }

    /** Returns the board's rows, which may be its own and must not be changed. */
    public static int[][] rows(CandyBoard board) {
        return access().rows(board);
    }

    /** Returns a board that may keep these rows, which must be valid and never change again. */
    public static CandyBoard adopt(int[][] rows) {
        return access().adopt(rows);
    }

    /** Returns the board's own {@linkplain Nibbles packed} columns, which must not be changed; none if it does not fit. */
    public static long[] packed(CandyBoard board) {
        return access().packed(board);
    }

    /** Returns a board that keeps these packed columns, which must never change again. */
    public static CandyBoard adoptPacked(long[] columns, int height) {
        return access().adoptPacked(columns, height);
    }

    private static Access access() {
        if (access == null) {
            // Making any board gets the class to register.
            var unused = CandyBoard.of(new int[1]);
        }
        return requireNonNull(access);
    }
}
