package org.puzzlebox.candycrush.internal.bitboard;

import static com.google.common.base.Preconditions.checkState;

import java.util.BitSet;
import java.util.Optional;
import org.puzzlebox.candycrush.BestMove;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Refill;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.Swap;
import org.puzzlebox.candycrush.internal.board.Rows;
import org.puzzlebox.candycrush.internal.board.Shared;

/** One thread's engines: picks the one that suits a board, and answers the questions with it. */
public final class Engines {
    private final SmallEngine small = new SmallEngine();
    private final Planes planes = new Planes();
    private final MediumEngine medium = new MediumEngine(planes);
    private final LargeEngine large = new LargeEngine(planes);

    private Engine onPlanes(int[][] rows) {
        if (!planes.load(rows)) {
            Rows.checkCandies(rows);
        }
        return medium.fits() ? medium.start() : large.start();
    }

    private Engine settled(CandyBoard board) {
        Engine engine = small.load(board) ? small : onPlanes(Shared.rows(board));
        engine.settle(0, engine.width - 1);
        return engine;
    }

    Settled settle(CandyBoard board) {
        Engine engine = settled(board);
        return new Settled(engine.rounds == 0 ? board : engine.board(), engine.rounds, engine.removed);
    }

    /** Settles a rectangle in place, and returns how many candies were removed. */
    public int settleInPlace(int[][] rows) {
        Engine engine = small.load(rows) ? small : onPlanes(rows);
        engine.settle(0, engine.width - 1);
        if (engine.rounds > 0) {
            engine.store(rows);
        }
        return engine.removed;
    }

    /** Returns the legal swaps of the settled board, in reading order. */
    public Swaps legalSwaps(CandyBoard board) {
        return new Swaps(settled(board));
    }

    /** A board after a move, the move's points, and the swaps that are then legal. */
    public record Played(CandyBoard board, int score, Swaps swaps) {}

    /** Makes a legal swap on a full board that the small engine takes, and fills it after each round. */
    public Played play(CandyBoard board, Swap swap, Refill refill) {
        checkState(small.load(board));
        int score = small.play(
                swap.from().row(),
                swap.from().column(),
                swap.to().row() > swap.from().row(),
                refill);
        return new Played(small.board(), score, new Swaps(small));
    }

    BestMove bestMove(CandyBoard board) {
        Engine engine = settled(board);
        BitSet swaps = engine.legalSwaps();
        int best = -1;
        int most = 0;
        for (int code = swaps.nextSetBit(0); code >= 0; code = swaps.nextSetBit(code + 1)) {
            play(engine, code);
            if (engine.removed > most) {
                best = code;
                most = engine.removed;
            }
            engine.undo();
        }
        if (best < 0) {
            return new BestMove(Optional.empty(), 0, engine.board());
        }
        play(engine, best);
        return new BestMove(Optional.of(Swaps.decode(best, engine.width)), most, engine.board());
    }

    private static void play(Engine engine, int code) {
        engine.play(code / 2 / engine.width, code / 2 % engine.width, code % 2 == 1);
    }
}
