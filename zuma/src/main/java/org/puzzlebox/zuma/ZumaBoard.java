package org.puzzlebox.zuma;

import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.internal.text.Printable;

/**
 * A row of balls and a hand. Each ball is a letter from A to Z that stands for its colour.
 *
 * @param row the balls on the table, left to right; may be empty
 * @param hand the balls to play, in any order; may be empty
 */
public record ZumaBoard(String row, String hand) implements Board {
    /**
     * Makes a board.
     *
     * @throws BoardFormatException if the row or the hand holds anything but the capital letters A to Z
     */
    public ZumaBoard {
        checkBalls("row", row);
        checkBalls("hand", hand);
    }

    private static void checkBalls(String part, String balls) {
        for (int i = 0; i < balls.length(); i++) {
            if (balls.charAt(i) < 'A' || balls.charAt(i) > 'Z') {
                throw new BoardFormatException("ball " + (i + 1) + " of the " + part + " is "
                        + Printable.quote(Character.toString(balls.codePointAt(i))) + ", but colours are A to Z");
            }
        }
    }

    /** Returns the row and the hand with a space between them. An empty one is written as {@code -}. */
    @Override
    public String toLine() {
        return (row.isEmpty() ? "-" : row) + " " + (hand.isEmpty() ? "-" : hand);
    }
}
