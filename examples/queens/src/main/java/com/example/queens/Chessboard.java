package com.example.queens;

import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;

/** An empty board with so many rows and columns. */
public record Chessboard(int size) implements Board {
    static final int MAX_SIZE = 27;

    /** Refuses a size that no solver can finish. */
    public Chessboard {
        if (size < 1 || size > MAX_SIZE) {
            throw new BoardFormatException("the size must be from 1 to " + MAX_SIZE);
        }
    }

    @Override
    public String toLine() {
        return Integer.toString(size);
    }
}
