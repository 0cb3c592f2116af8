package org.puzzlebox.sudoku.internal.cases;

import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/** Backtracks through a 9×9 grid as people first write it, and counts its calls. It stops at a second solution, or backwards at the first. */
final class TextbookSearch {
    /** Which empty cell is filled next. */
    enum Order {
        FORWARDS,
        BACKWARDS,
        FEWEST_CANDIDATES
    }

    private static final int DIGITS = 0b11_1111_1110;

    private final int[] units = Units.of(9);
    private final int[] used = new int[27];
    private final int[] blanks;
    private final Order order;
    private final long mostCalls;
    private final int wanted;
    private int solutions;
    private long calls;
    private long callsToSolve;
    private int deepestGuess;

    /** Searches, but gives up after so many calls. */
    TextbookSearch(Grid grid, Order order, long mostCalls) {
        byte[] cells = Shared.cells(grid);
        this.order = order;
        this.mostCalls = mostCalls;
        this.wanted = order == Order.BACKWARDS ? 1 : 2;
        this.blanks = IntStream.range(0, cells.length)
                .map(i -> order == Order.BACKWARDS ? cells.length - 1 - i : i)
                .filter(cell -> cells[cell] == 0)
                .toArray();
        for (int i = 0; i < units.length; i++) {
            used[units[i]] |= 1 << cells[i / 3];
        }
        fill(0, 0);
    }

    /** Returns the calls up to the first solution, with the digits tried from 1 to 9. */
    long callsToSolve() {
        return callsToSolve;
    }

    /** Returns the calls for the whole tree, which no order of the digits exceeds. */
    long calls() {
        return calls;
    }

    /** Returns the most cells with a choice that were filled at one time, up to the first solution. */
    int deepestGuess() {
        return deepestGuess;
    }

    private void fill(int filled, int guesses) {
        calls++;
        if (solutions == 0) {
            callsToSolve = calls;
            deepestGuess = Math.max(deepestGuess, guesses);
        }
        if (filled == blanks.length) {
            solutions++;
            return;
        }
        int index = order == Order.FEWEST_CANDIDATES ? tightest(filled) : filled;
        int cell = blanks[index];
        // The other blanks stay in order, so that the first of several equals is taken.
        System.arraycopy(blanks, filled, blanks, filled + 1, index - filled);
        int candidates = candidates(cell);
        for (int left = candidates; left != 0 && solutions < wanted && calls <= mostCalls; left &= left - 1) {
            toggle(cell, Integer.lowestOneBit(left));
            fill(filled + 1, Integer.bitCount(candidates) > 1 ? guesses + 1 : guesses);
            toggle(cell, Integer.lowestOneBit(left));
        }
        System.arraycopy(blanks, filled + 1, blanks, filled, index - filled);
        blanks[index] = cell;
    }

    private int tightest(int from) {
        int best = from;
        for (int i = from, fewest = Integer.MAX_VALUE; i < blanks.length && fewest > 0; i++) {
            int count = Integer.bitCount(candidates(blanks[i]));
            if (count < fewest) {
                fewest = count;
                best = i;
            }
        }
        return best;
    }

    private int candidates(int cell) {
        return DIGITS & ~(used[units[3 * cell]] | used[units[3 * cell + 1]] | used[units[3 * cell + 2]]);
    }

    private void toggle(int cell, int digit) {
        for (int i = 3 * cell; i < 3 * cell + 3; i++) {
            used[units[i]] ^= digit;
        }
    }
}
