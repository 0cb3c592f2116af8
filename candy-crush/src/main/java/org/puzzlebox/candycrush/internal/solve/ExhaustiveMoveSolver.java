package org.puzzlebox.candycrush.internal.solve;

import com.google.auto.service.AutoService;
import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.Optional;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.BestMove;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.Swap;
import org.puzzlebox.candycrush.internal.board.Rules;

/** The reference: makes every swap, and settles the board after each. Costs O(cells²) and more for cascades. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class ExhaustiveMoveSolver implements Solver<CandyBoard, BestMove> {
    private final IterativeSolver settler = new IterativeSolver();
    private long swaps;

    @Override
    public PuzzleId<CandyBoard, BestMove> puzzle() {
        return CandyCrush.MOVE_ID;
    }

    @Override
    public String name() {
        return "exhaustive";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public boolean isQuickOn(CandyBoard board) {
        return board.rows() * board.columns() <= 2500;
    }

    @Override
    public BestMove solve(CandyBoard board) {
        CandyBoard start = settler.solve(board).board();
        BestMove best = new BestMove(Optional.empty(), 0, start);
        for (int r = 0; r < start.rows(); r++) {
            for (int c = 0; c < start.columns(); c++) {
                if (c + 1 < start.columns()) {
                    best = better(best, start, new Swap(new Cell(r, c), new Cell(r, c + 1)));
                }
                if (r + 1 < start.rows()) {
                    best = better(best, start, new Swap(new Cell(r, c), new Cell(r + 1, c)));
                }
            }
        }
        return best;
    }

    @Override
    public Map<String, Long> counts() {
        return ImmutableMap.<String, Long>builder()
                .put("swaps", swaps)
                .putAll(settler.counts())
                .buildOrThrow();
    }

    private BestMove better(BestMove best, CandyBoard board, Swap swap) {
        SearchInterruptedException.throwIfInterrupted();
        if (board.get(swap.from()) == 0 || board.get(swap.to()) == 0) {
            return best;
        }
        swaps++;
        Settled after = settler.solve(Rules.swapped(board, swap));
        return after.removed() > best.removed()
                ? new BestMove(Optional.of(swap), after.removed(), after.board())
                : best;
    }
}
