package org.puzzlebox.internal.text;

import org.puzzlebox.BoardFormatException;

/** The faults that any rectangle of numbers can have. Rows are counted from 1 in messages. */
public final class Grids {
    private Grids() {}

    /** Refuses a row that is empty, or differs in length from those above. */
    public static void checkWidth(int row, int width, int above) {
        if (width == 0) {
            throw new BoardFormatException("row " + row + " has no cells");
        }
        if (width != above) {
            throw new BoardFormatException(
                    "row " + row + " has " + Plural.of(width, "cell") + ", but the rows above have " + above);
        }
    }

    /** Returns the fault of a cell that holds no usable value. */
    public static BoardFormatException badCell(int row, String text) {
        String cause =
                text.matches("-\\d+") ? "is negative" : text.matches("\\d+") ? "is too large" : "is not a whole number";
        return new BoardFormatException("row " + row + ": " + Printable.quote(text) + " " + cause);
    }
}
