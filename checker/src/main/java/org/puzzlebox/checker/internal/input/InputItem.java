package org.puzzlebox.checker.internal.input;

import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.internal.text.Printable;

/**
 * Boards that follow each other, a line to each; or one board; or why there is none.
 *
 * @param line where the first is in its source; 0 if the whole source is at fault
 * @param boards none for a fault
 * @param size the characters that they took, as a measure of their memory
 * @param isBoard false for a fault of the source, which takes no board's place in the output
 */
public record InputItem<B extends Board>(
        String source, long line, List<B> boards, String fault, long size, boolean isBoard) {
    /** Returns a message about the place of the fault. */
    public String message(String text) {
        return message(0, text);
    }

    /** Returns a message about the place of one of the boards. */
    public String message(int index, String text) {
        return Printable.of(source) + (line > 0 ? ":" + (line + index) : "") + ": " + text;
    }
}
