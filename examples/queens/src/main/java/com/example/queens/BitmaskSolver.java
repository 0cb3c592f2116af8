package com.example.queens;

import java.util.Map;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;

/** Keeps the free columns, and the squares of the next row that each kind of diagonal attacks, as bits. */
public final class BitmaskSolver implements Solver<Chessboard, Long> {
    private long positions;

    @Override
    public PuzzleId<Chessboard, Long> puzzle() {
        return Queens.ID;
    }

    @Override
    public String name() {
        return "bitmask";
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public Long solve(Chessboard board) {
        return count((1 << board.size()) - 1, 0, 0);
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("positions", positions);
    }

    private long count(int free, int rising, int falling) {
        if (free == 0) {
            return 1;
        }
        SearchInterruptedException.throwIfInterrupted();
        positions++;
        long count = 0;
        for (int safe = free & ~(rising | falling); safe != 0; safe &= safe - 1) {
            int queen = Integer.lowestOneBit(safe);
            count += count(free ^ queen, (rising | queen) << 1, (falling | queen) >>> 1);
        }
        return count;
    }
}
