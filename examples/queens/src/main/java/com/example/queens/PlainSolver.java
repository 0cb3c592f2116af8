package com.example.queens;

import java.util.Map;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;

/** Puts a queen in each row in turn, and compares it with every queen above. */
public final class PlainSolver implements Solver<Chessboard, Long> {
    private long positions;

    @Override
    public PuzzleId<Chessboard, Long> puzzle() {
        return Queens.ID;
    }

    @Override
    public String name() {
        return "plain";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public Long solve(Chessboard board) {
        return count(new int[board.size()], 0);
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("positions", positions);
    }

    private long count(int[] columns, int row) {
        if (row == columns.length) {
            return 1;
        }
        SearchInterruptedException.throwIfInterrupted();
        positions++;
        long count = 0;
        for (int column = 0; column < columns.length; column++) {
            columns[row] = column;
            count += isSafe(columns, row) ? count(columns, row + 1) : 0;
        }
        return count;
    }

    private static boolean isSafe(int[] columns, int row) {
        for (int above = 0; above < row; above++) {
            int apart = Math.abs(columns[row] - columns[above]);
            if (apart == 0 || apart == row - above) {
                return false;
            }
        }
        return true;
    }
}
