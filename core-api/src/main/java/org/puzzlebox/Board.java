package org.puzzlebox;

/** The input of a puzzle: an immutable value, with {@code equals} and {@code hashCode}. */
public interface Board {
    /** Returns the board on one line, which {@link Puzzle#parse} reads back as an equal board. */
    String toLine();
}
