package org.puzzlebox;

import java.io.IOException;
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
     * Returns a parser that reads the lines after the last board as {@link #next} would, up to the first that it refuses.
     * This is only a shortcut for long files, so there may always be none.
     */
    default Optional<LineBlock.Parser<B>> lineParser() {
        return Optional.empty();
    }
}
