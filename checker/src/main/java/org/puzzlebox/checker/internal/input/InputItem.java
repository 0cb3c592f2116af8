package org.puzzlebox.checker.internal.input;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.internal.text.Printable;

/**
 * A board, or why there is none.
 *
 * @param line where it is in its source; 0 if the whole source is at fault
 * @param size the characters that it took, as a measure of its memory
 * @param isBoard false for a fault of the source, which takes no board's place in the output
 */
public record InputItem<B extends Board>(
        String source, long line, @Nullable B board, String fault, long size, boolean isBoard) {
    /** Returns a message about this place. */
    public String message(String text) {
        return Printable.of(source) + (line > 0 ? ":" + line : "") + ": " + text;
    }
}
