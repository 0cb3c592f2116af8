package org.puzzlebox.candycrush.internal.bitboard;

import com.google.auto.service.AutoService;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.BestMove;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;

/** Finds the legal swaps by masks, and plays only those, each at the cost of the columns that it touches. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class BitboardMoveSolver implements Solver<CandyBoard, BestMove> {
    private final Engines engines = new Engines();

    @Override
    public PuzzleId<CandyBoard, BestMove> puzzle() {
        return CandyCrush.MOVE_ID;
    }

    @Override
    public String name() {
        return "bitboard";
    }

    @Override
    public int priority() {
        return 90;
    }

    @Override
    public BestMove solve(CandyBoard board) {
        return engines.bestMove(board);
    }
}
