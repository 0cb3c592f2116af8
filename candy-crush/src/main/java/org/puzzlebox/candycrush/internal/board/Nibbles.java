package org.puzzlebox.candycrush.internal.board;

/**
 * The packed form of a game-sized board: up to 16 rows and 32 columns of candies below 16, a column to a word.
 *
 * <pre>
 *   bit 63                                 bit 0
 *   | level 15 | ... | level 1 | level 0 (floor) |     four bits each
 * </pre>
 */
public final class Nibbles {
    /** The most columns that are packed. */
    public static final int MAX_WIDTH = 32;

    private static final int MAX_HEIGHT = 16;

    private Nibbles() {}

    /** Returns whether a board has a packed form, given all the bits that its candies have. */
    public static boolean fits(int height, int width, int candyBits) {
        return height <= MAX_HEIGHT && width <= MAX_WIDTH && candyBits >>> 4 == 0;
    }

    /** Writes the columns of a rectangle from an index on, and returns false if it does not fit. */
    public static boolean pack(int[][] rows, long[] columns, int from) {
        int width = rows[0].length;
        int seen = 0;
        for (int c = 0; c < width && fits(rows.length, width, seen); c++) {
            long column = 0;
            for (int[] row : rows) {
                seen |= row[c];
                column = (column << 4) | row[c];
            }
            columns[from + c] = column;
        }
        return fits(rows.length, width, seen);
    }

    /** Fills a rectangle from the columns that start at an index. */
    public static void unpack(long[] columns, int from, int[][] rows) {
        for (int r = 0; r < rows.length; r++) {
            int[] row = rows[r];
            for (int c = 0; c < row.length; c++) {
                row[c] = candy(columns[from + c], rows.length - 1 - r);
            }
        }
    }

    /** Returns the candy so many cells above the floor of a column. */
    public static int candy(long column, int level) {
        return (int) (column >>> (4 * level)) & 15;
    }

    /** Returns the rows of a packed board. */
    public static int[][] rows(long[] columns, int height) {
        int[][] rows = Rows.empty(height, columns.length);
        unpack(columns, 0, rows);
        return rows;
    }
}
