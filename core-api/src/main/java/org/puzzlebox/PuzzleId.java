package org.puzzlebox;

/**
 * Names a puzzle and carries its types, so that only discovery has to cast.
 *
 * @param name what the command line calls the puzzle, such as {@code zuma}
 * @param boardType the class of its boards
 * @param answerType the class of its answers
 */
public record PuzzleId<B extends Board, A>(String name, Class<B> boardType, Class<A> answerType) {
    @Override
    public String toString() {
        return name;
    }
}
