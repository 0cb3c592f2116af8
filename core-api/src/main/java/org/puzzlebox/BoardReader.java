package org.puzzlebox;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Reads boards one at a time, in constant memory. */
@FunctionalInterface
public interface BoardReader<B extends Board> {
    /**
     * Returns the next board, or nothing at the end of the input.
     *
     * @throws BoardFormatException for a bad board, with its line; the next call goes on after that board
     * @throws IOException if the input fails; nothing more can be read
     */
    Optional<B> next() throws IOException;

    /**
     * Returns up to so many of the boards that {@link #next} would, if they are on the next lines, one on each, and can
     * be had without waiting. This is only a shortcut for long files, so it may always return none.
     */
    default List<B> nextLines(int most) {
        return List.of();
    }
}
