package org.puzzlebox.zuma;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.function.Supplier;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.routing.PerThread;
import org.puzzlebox.zuma.internal.solve.Rules;

/**
 * Solves Zuma boards and plays moves. For example, {@code Zuma.solve("RRWWRRBBRR", "WB").steps()} is 2. All methods are
 * safe to call from any thread.
 *
 * <p>A move puts any ball of the hand at any place in the row. Then runs of three or more vanish, and so do the runs
 * that this closes up. A row that starts with runs is settled first, leftmost run first.
 */
public final class Zuma {
    /** Names the Zuma puzzle, for a solver to declare or a catalog to look up. */
    public static final PuzzleId<ZumaBoard, Outcome> ID = new PuzzleId<>("zuma", ZumaBoard.class, Outcome.class);

    private static final Supplier<Solver<ZumaBoard, Outcome>> SOLVER = PerThread.defaultSolver(ID);

    private Zuma() {}

    /**
     * Finds the fewest moves that clear a row, with the default solver on the classpath.
     *
     * @throws BoardFormatException if the row or the hand holds anything but the letters A to Z
     * @throws ZumaInterruptedException if the thread is interrupted first
     */
    public static Outcome solve(String row, String hand) {
        return SOLVER.get().solve(new ZumaBoard(row, hand));
    }

    /**
     * Returns the board after a move.
     *
     * @throws IllegalArgumentException if the hand lacks the ball, or the settled row has no such place
     */
    public static ZumaBoard play(ZumaBoard board, Move move) {
        String row = Rules.settle(board.row());
        int held = board.hand().indexOf(move.ball());
        checkArgument(held >= 0, "the hand has no %s left", move.ball());
        checkArgument(move.at() >= 0 && move.at() <= row.length(), "the row has no place %s", move.at());
        return new ZumaBoard(Rules.play(row, move.ball(), move.at()), Rules.without(board.hand(), held));
    }
}
