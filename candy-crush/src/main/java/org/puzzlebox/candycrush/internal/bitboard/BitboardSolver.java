package org.puzzlebox.candycrush.internal.bitboard;

import com.google.auto.service.AutoService;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.Settled;

/** Finds and removes runs in whole columns at once, and looks again only where something fell. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class BitboardSolver implements Solver<CandyBoard, Settled> {
    private final Engines engines = new Engines();

    @Override
    public PuzzleId<CandyBoard, Settled> puzzle() {
        return CandyCrush.ID;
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
    public Settled solve(CandyBoard board) {
        return engines.settle(board);
    }
}
