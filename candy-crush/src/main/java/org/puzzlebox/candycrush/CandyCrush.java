package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.function.Supplier;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.internal.bitboard.Engines;
import org.puzzlebox.candycrush.internal.board.Rounds;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.internal.routing.PerThread;

/**
 * Settles Candy Crush boards and plays single swaps, as in {@code CandyCrush.settle(CandyBoard.of(rows)).board()}. For a
 * whole game with a score, use {@link Game}. All methods are safe to call from any thread.
 *
 * <p>Each round removes every cell of every horizontal or vertical run of three or more equal candies, all at once, and
 * then every column falls. A board with no run stays as it is, even if candies float. Whatever concerns swaps settles
 * the board first, without a refill.
 */
public final class CandyCrush {
    /** Names the puzzle of settling a board, for a solver to declare or a catalog to look up. */
    public static final PuzzleId<CandyBoard, Settled> ID =
            new PuzzleId<>("candy-crush", CandyBoard.class, Settled.class);

    /** Names the puzzle of finding the swap that removes most, for a solver to declare or a catalog to look up. */
    public static final PuzzleId<CandyBoard, BestMove> MOVE_ID =
            new PuzzleId<>("candy-crush-move", CandyBoard.class, BestMove.class);

    private static final Supplier<Solver<CandyBoard, Settled>> SETTLER = PerThread.defaultSolver(ID);
    private static final Supplier<Solver<CandyBoard, BestMove>> MOVER = PerThread.defaultSolver(MOVE_ID);
    private static final Supplier<Engines> ENGINES = new PerThread<>(Engines::new);

    private CandyCrush() {}

    /** Plays rounds until nothing is removed, with the default solver on the classpath. */
    public static Settled settle(CandyBoard board) {
        return SETTLER.get().solve(board);
    }

    /**
     * Settles the caller's own array, top row first, with no copy. This always uses {@code bitboard}.
     *
     * @return the number of candies removed
     * @throws BoardFormatException if the array is no board; it is then unchanged
     */
    public static int settleInPlace(int[][] rows) {
        CandyBoard.checkShape(rows);
        return ENGINES.get().settleInPlace(rows);
    }

    /** Finds the swap that removes most, with the default solver. Ties go to reading order, right before down. */
    public static BestMove bestMove(CandyBoard board) {
        return MOVER.get().solve(board);
    }

    /** Returns the swaps that make a run, in reading order, right before down. */
    public static List<Swap> legalSwaps(CandyBoard board) {
        return ENGINES.get().legalSwaps(board);
    }

    /**
     * Settles a board, and records each round. The refill fills every empty cell after each round.
     *
     * @throws IllegalStateException if the refill keeps the cascade going for more than 10,000 rounds
     */
    public static Cascade cascade(CandyBoard board, Refill refill) {
        return Rounds.play(board, refill);
    }

    /**
     * Makes a swap, and records the cascade as {@link #cascade} does.
     *
     * @throws IllegalArgumentException if the swap is not legal
     */
    public static Cascade play(CandyBoard board, Swap swap, Refill refill) {
        CandyBoard settled = settle(board).board();
        checkArgument(
                swap.to().row() < settled.rows() && swap.to().column() < settled.columns(),
                "%s is off the board",
                swap);
        checkArgument(settled.get(swap.from()) != 0 && settled.get(swap.to()) != 0, "%s moves an empty cell", swap);
        Cascade cascade = Rounds.play(Rules.swapped(settled, swap), refill);
        checkArgument(!cascade.rounds().isEmpty(), "%s makes no run", swap);
        return cascade;
    }
}
