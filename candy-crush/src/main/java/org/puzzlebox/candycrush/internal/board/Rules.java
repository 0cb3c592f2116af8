package org.puzzlebox.candycrush.internal.board;

import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Swap;

/** The steps of a round, on plain arrays. */
public final class Rules {
    private Rules() {}

    /** Returns the board with two cells exchanged. */
    public static CandyBoard swapped(CandyBoard board, Swap swap) {
        int[][] rows = board.toArray();
        rows[swap.from().row()][swap.from().column()] = board.get(swap.to());
        rows[swap.to().row()][swap.to().column()] = board.get(swap.from());
        return Shared.adopt(rows);
    }

    /** Marks the cells of all runs by negating them, and returns whether there are any. */
    public static boolean markRuns(int[][] rows) {
        boolean found = false;
        for (int r = 0; r < rows.length; r++) {
            int[] row = rows[r];
            for (int c = 0; c < row.length; c++) {
                int candy = Math.abs(row[c]);
                if (candy == 0) {
                    continue;
                }
                if (c + 2 < row.length && Math.abs(row[c + 1]) == candy && Math.abs(row[c + 2]) == candy) {
                    row[c] = row[c + 1] = row[c + 2] = -candy;
                    found = true;
                }
                if (r + 2 < rows.length && Math.abs(rows[r + 1][c]) == candy && Math.abs(rows[r + 2][c]) == candy) {
                    row[c] = rows[r + 1][c] = rows[r + 2][c] = -candy;
                    found = true;
                }
            }
        }
        return found;
    }

    /** Lets the candies of every column fall over empty and marked cells, and returns how many were marked. */
    public static int drop(int[][] rows) {
        int marked = 0;
        for (int c = 0; c < rows[0].length; c++) {
            int floor = rows.length - 1;
            for (int r = floor; r >= 0; r--) {
                int candy = rows[r][c];
                rows[r][c] = 0;
                if (candy > 0) {
                    rows[floor--][c] = candy;
                } else if (candy < 0) {
                    marked++;
                }
            }
        }
        return marked;
    }
}
