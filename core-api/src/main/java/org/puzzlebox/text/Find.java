package org.puzzlebox.text;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;

/** A value in a literal, read as a board: either the board or its fault. */
record Find<B>(@Nullable B board, @Nullable BoardFormatException fault) {
    static <B> Find<B> of(Supplier<B> board, long line) {
        try {
            return new Find<>(board.get(), null);
        } catch (BoardFormatException e) {
            return new Find<>(null, e.orAt(line));
        }
    }

    static <B> Find<B> fault(long line, String cause) {
        return new Find<>(null, new BoardFormatException(line, cause));
    }

    boolean isBoard() {
        return board != null;
    }

    /** Returns the board, or throws the fault. */
    B get() {
        if (fault != null) {
            throw fault;
        }
        return requireNonNull(board);
    }
}
