package org.puzzlebox.candycrush.internal;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.puzzlebox.candycrush.BestMove;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.Swap;
import org.puzzlebox.candycrush.internal.bitboard.BitboardMoveSolver;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.candycrush.internal.solve.IterativeSolver;

/** Measures a board by playing it as the textbook does, with a pass over all cells in each round. */
final class CandyMeasures {
    private static final int STEPS_FOR_A_CELL = 6;

    /** Only the size of a larger board is measured. */
    private static final int MOST_CELLS = 1 << 16;

    private final int[][] cells;

    /** For each column, the last round in which it lost a candy. */
    private final int[] lastChange;

    private int rounds;
    private int mostRemoved;
    private int mostRemovedLater;
    private int mostRuns;
    private int longestAcross;
    private int longestDown;
    private int longestFall;
    private int mostGaps;
    private int longestPause;

    private CandyMeasures(CandyBoard board) {
        cells = board.toArray();
        lastChange = new int[board.columns()];
    }

    static Map<String, Integer> ofSettling(CandyBoard board) {
        Map<String, Integer> measures = ofSize(board);
        if (board.rows() * board.columns() > MOST_CELLS) {
            return measures;
        }
        CandyMeasures play = new CandyMeasures(board);
        while (Rules.markRuns(play.cells)) {
            play.round();
        }
        measures.put("rounds", play.rounds);
        measures.put("removed at once", play.mostRemoved);
        measures.put("removed at once after a fall", play.mostRemovedLater);
        measures.put("runs at once", play.mostRuns);
        measures.put("longest run across", play.longestAcross);
        measures.put("longest run down", play.longestDown);
        measures.put("longest fall", play.longestFall);
        measures.put("gaps in a column", play.mostGaps);
        measures.put("rounds for which a column rests", play.longestPause);
        measures.put("candies left", (int) candies(play.cells).count());
        measures.put("kinds of candy", kinds(board));

        return measures;
    }

    static Map<String, Integer> ofMoves(CandyBoard board) {
        Settled start = new IterativeSolver().solve(board);
        BestMove best = new BitboardMoveSolver().solve(board);
        Map<String, Integer> measures = ofSize(board);
        measures.put("candies removed", best.removed());
        measures.put("rounds before the move", start.rounds());
        measures.put(
                "empty cells",
                board.rows() * board.columns()
                        - (int) candies(Shared.rows(start.board())).count());
        if (best.swap().isPresent()) {
            Swap swap = best.swap().get();
            measures.put(
                    "rounds",
                    new IterativeSolver()
                            .solve(Rules.swapped(start.board(), swap))
                            .rounds());
            measures.put(
                    "rows that the swap spans", swap.to().row() - swap.from().row());
            measures.put("rows below the swap", board.rows() - 1 - swap.to().row());
            measures.put(
                    "columns right of the swap", board.columns() - 1 - swap.to().column());
        }
        return measures;
    }

    static long stepsToSettle(CandyBoard board, long most) {
        int[][] cells = board.toArray();
        int rounds = 0;
        while (steps(board, rounds) <= most && Rules.markRuns(cells)) {
            var unused = Rules.drop(cells);
            rounds++;
        }
        return steps(board, rounds);
    }

    /** The textbook makes two swaps for each cell, and looks at the whole board after each. */
    static long stepsToMove(CandyBoard board) {
        return steps(board, 2L * board.rows() * board.columns());
    }

    private static Map<String, Integer> ofSize(CandyBoard board) {
        Map<String, Integer> measures = new LinkedHashMap<>();
        measures.put("rows", board.rows());
        measures.put("columns", board.columns());
        return measures;
    }

    private static long steps(CandyBoard board, long rounds) {
        return (rounds + 2) * board.rows() * board.columns() * STEPS_FOR_A_CELL;
    }

    private static IntStream candies(int[][] cells) {
        return Arrays.stream(cells).flatMapToInt(Arrays::stream).filter(candy -> candy != 0);
    }

    private static int kinds(CandyBoard board) {
        return (int) candies(Shared.rows(board)).distinct().count();
    }

    /** Takes note of the marked cells, which are negative, and removes them. */
    private void round() {
        rounds++;
        int runs = 0;
        for (int[] row : cells) {
            for (int c = 0, length = 0; c < row.length; c++) {
                length = row[c] >= 0 ? 0 : c > 0 && row[c - 1] == row[c] ? length + 1 : 1;
                longestAcross = Math.max(longestAcross, length);
                runs += length == 3 ? 1 : 0;
            }
        }
        for (int c = 0; c < lastChange.length; c++) {
            runs += noteColumn(c);
        }
        mostRuns = Math.max(mostRuns, runs);
        int removed = Rules.drop(cells);
        mostRemoved = Math.max(mostRemoved, removed);
        mostRemovedLater = Math.max(mostRemovedLater, rounds > 1 ? removed : 0);
    }

    /** Returns the number of runs down the column. */
    private int noteColumn(int column) {
        int runs = 0;
        int removed = 0;
        int gaps = 0;
        for (int r = cells.length - 1, below = 0, length = 0; r >= 0; below = cells[r--][column]) {
            int candy = cells[r][column];
            if (candy < 0) {
                length = candy == below ? length + 1 : 1;
                longestDown = Math.max(longestDown, length);
                runs += length == 3 ? 1 : 0;
                removed++;
            } else if (candy > 0 && below < 0) {
                longestFall = Math.max(longestFall, removed);
                mostGaps = Math.max(mostGaps, ++gaps);
            }
        }
        if (removed > 0) {
            longestPause = Math.max(longestPause, rounds - 1 - lastChange[column]);
            lastChange[column] = rounds;
        }
        return runs;
    }
}
