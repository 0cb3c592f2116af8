package org.puzzlebox;

import org.jspecify.annotations.Nullable;

/**
 * Names a puzzle and carries its types, so that only discovery has to cast.
 *
 * @param name what the command line calls the puzzle, such as {@code zuma}
 * @param boardType the class of its boards
 * @param answerType the class of its answers
 */
public record PuzzleId<B extends Board, A>(String name, Class<B> boardType, Class<A> answerType) {
    // On JDK 17, the methods that a record generates keep its class loader from being collected.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PuzzleId<?, ?> id
                && name.equals(id.name)
                && boardType == id.boardType
                && answerType == id.answerType;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
