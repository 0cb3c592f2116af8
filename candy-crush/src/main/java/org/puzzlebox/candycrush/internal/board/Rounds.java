package org.puzzlebox.candycrush.internal.board;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Cascade;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.Refill;

/** Plays a board round by round, and records what happens. */
public final class Rounds {
    /** Without a refill the candies run out. With one, only chance ends a cascade. */
    private static final int MAX_REFILLED_ROUNDS = 10_000;

    private Rounds() {}

    /** Plays until the board has settled. */
    public static Cascade play(CandyBoard board, Refill refill) {
        int[][] rows = board.toArray();
        List<Cascade.Round> rounds = new ArrayList<>();
        int refilled = 0;
        for (Optional<Cascade.Round> round = next(rows, refill); round.isPresent(); round = next(rows, refill)) {
            rounds.add(round.get());
            refilled += round.get().added().isEmpty() ? 0 : 1;
            checkState(
                    refilled <= MAX_REFILLED_ROUNDS, "the refill made runs for %s rounds on end", MAX_REFILLED_ROUNDS);
        }
        return new Cascade(rounds, Shared.adopt(rows));
    }

    /** Plays one round on the array, unless it has no run. */
    public static Optional<Cascade.Round> next(int[][] rows, Refill refill) {
        SearchInterruptedException.throwIfInterrupted();
        if (!Rules.markRuns(rows)) {
            return Optional.empty();
        }
        List<Cell> removed = new ArrayList<>();
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < rows[r].length; c++) {
                if (rows[r][c] < 0) {
                    removed.add(new Cell(r, c));
                    rows[r][c] = 0;
                }
            }
        }
        List<Cascade.Fall> falls = new ArrayList<>();
        List<Cascade.Added> added = new ArrayList<>();
        for (int c = 0; c < rows[0].length; c++) {
            int floor = fall(rows, c, falls);
            for (int candy; floor >= 0 && (candy = refill.next(c)) != 0; floor--) {
                checkArgument(candy > 0, "the refill gave %s, but candies are positive", candy);
                rows[floor][c] = candy;
                added.add(new Cascade.Added(new Cell(floor, c), candy));
            }
        }
        return Optional.of(new Cascade.Round(removed, falls, added));
    }

    /** Returns the lowest row of the column that is then empty, or -1. */
    private static int fall(int[][] rows, int column, List<Cascade.Fall> falls) {
        int floor = rows.length - 1;
        for (int r = floor; r >= 0; r--) {
            if (rows[r][column] != 0) {
                if (r != floor) {
                    rows[floor][column] = rows[r][column];
                    rows[r][column] = 0;
                    falls.add(new Cascade.Fall(new Cell(r, column), new Cell(floor, column)));
                }
                floor--;
            }
        }
        return floor;
    }
}
