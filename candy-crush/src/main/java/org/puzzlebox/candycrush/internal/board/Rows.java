package org.puzzlebox.candycrush.internal.board;

import org.puzzlebox.internal.text.Grids;

/** What a board needs done with its array of rows. */
public final class Rows {
    private Rows() {}

    /** Returns rows with no candy. */
    public static int[][] empty(int height, int width) {
        // Allocating both dimensions at once is a call into the JVM, and costs more than settling a small board.
        int[][] rows = new int[height][];
        for (int r = 0; r < height; r++) {
            rows[r] = new int[width];
        }
        return rows;
    }

    /** Refuses negative numbers. */
    public static void checkCandies(int[][] rows) {
        for (int row = 0; row < rows.length; row++) {
            for (int candy : rows[row]) {
                if (candy < 0) {
                    throw Grids.badCell(row + 1, Integer.toString(candy));
                }
            }
        }
    }

    /** Returns any array of rows in the one-line form. */
    public static String line(int[][] rows) {
        StringBuilder line = new StringBuilder("[");
        for (int r = 0; r < rows.length; r++) {
            line.append(r == 0 ? "[" : ",[");
            for (int c = 0; c < rows[r].length; c++) {
                (c == 0 ? line : line.append(',')).append(rows[r][c]);
            }
            line.append(']');
        }
        return line.append(']').toString();
    }
}
