package org.puzzlebox.candycrush.internal.board;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.puzzlebox.candycrush.CandyBoard;

/** Lays out full boards that have no run. */
public final class Dealer {
    /** Some sets of candies make no move in any order, so shuffling them is given up after so many attempts. */
    private static final int SHUFFLES = 1000;

    private Dealer() {}

    /** Returns a board of new candies, in at least three colours. */
    public static CandyBoard fresh(int height, int width, int colours, Random random) {
        int[][] rows = new int[height][width];
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                do {
                    rows[r][c] = 1 + random.nextInt(colours);
                } while (endsRun(rows, r, c));
            }
        }
        return Shared.adopt(rows);
    }

    /** Returns a board's candies in a new order, or the board itself if that fails; or after many attempts, new ones. */
    public static CandyBoard again(CandyBoard board, int colours, int attempt, Random random) {
        int width = board.columns();
        if (attempt >= SHUFFLES) {
            return fresh(board.rows(), width, colours, random);
        }
        List<Integer> pile = new ArrayList<>(Ints.asList(Ints.concat(Shared.rows(board))));
        Collections.shuffle(pile, random);
        int[][] rows = new int[board.rows()][width];
        for (int cell = 0; !pile.isEmpty(); cell++) {
            int next = pile.size();
            do {
                if (--next < 0) {
                    return board;
                }
                rows[cell / width][cell % width] = pile.get(next);
            } while (endsRun(rows, cell / width, cell % width));
            pile.remove(next);
        }
        return Shared.adopt(rows);
    }

    private static boolean endsRun(int[][] rows, int r, int c) {
        int candy = rows[r][c];
        return (c >= 2 && rows[r][c - 1] == candy && rows[r][c - 2] == candy)
                || (r >= 2 && rows[r - 1][c] == candy && rows[r - 2][c] == candy);
    }
}
