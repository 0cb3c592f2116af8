package org.puzzlebox.sudoku.internal.solve;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/**
 * Solves 9×9 grids by guessing and propagating, with all nine digits and all three bands in each operation.
 *
 * <p>A <em>sweep</em> takes the three stacks of a {@link Frame} in turn, with no branch and no table:
 *
 * <ol>
 *   <li>In a band, a digit takes each row once and each box once. So it can be in a row of this box only if the other
 *       two boxes can take the other two rows. The same goes for columns in a stack. That is all locked candidates, and
 *       it turns a hidden single of a row or column into one of its box.
 *   <li>A digit with one place in a box takes that cell.
 *   <li>A cell with one candidate takes that digit from the rest of its box; step 1 then clears its row and column.
 * </ol>
 *
 * <p>A guess is made as soon as a sweep settles no cell, which is cheaper than waiting for one that changes nothing.
 * Grids that lead guessing astray are handed to {@link Enumeration}.
 */
public final class Bands implements Algorithm {
    /** With few clues, a wrong guess can go unnoticed for millions of steps. With more, it is soon refuted. */
    private static final int SPARSE = 20;

    /** Enough guesses for nearly every proper 17-clue puzzle, which {@link Enumeration} would only slow down. */
    private static final int SPARSE_PATIENCE = 256;

    private static final int PATIENCE = 4000;

    /** A stack of frames: the top one is being swept, and the rest are the other halves of earlier guesses. */
    int[] frames = new int[82 * Frame.WORDS];

    /** The offset of the top frame, or a negative number once the search is over. */
    int top;

    /** Room for {@link Guess#cell} to work in. */
    final int[] survey = new int[6];

    private byte[] cells = {};
    private long limit;
    private long found;
    private long guesses;
    private @Nullable Grid first;
    private boolean givenUp;
    private int dead;

    @Override
    public Tally search(Grid grid, long limit) {
        start(grid, limit);
        return finish(grid);
    }

    /** Returns how many guesses the last search made. */
    public long guesses() {
        return guesses;
    }

    /** Returns whether some solution does not have this digit in this empty cell. */
    boolean canAvoid(Grid grid, int cell, int digit) {
        start(grid, 1);
        Frame.forbid(frames, cell, digit);
        run(Long.MAX_VALUE);
        return givenUp ? Enumeration.canAvoid(grid, cell, digit) : found > 0;
    }

    void start(Grid grid, long solutionLimit) {
        checkArgument(grid.size() == 9, "bands and lanes take only 9x9 grids");
        cells = Shared.cells(grid);
        limit = solutionLimit;
        found = 0;
        guesses = 0;
        first = null;
        givenUp = false;
        top = Frame.load(cells, frames) ? 0 : -1;
    }

    /** Runs whatever is left of the search of this grid. */
    Tally finish(Grid grid) {
        run(Long.MAX_VALUE);
        return givenUp ? Enumeration.search(grid, limit) : new Tally(found, first);
    }

    /** Searches until it is over, or has made so many guesses in all. */
    void run(long mostGuesses) {
        while (top >= 0 && guesses < mostGuesses) {
            dead = 0;
            int changed = 0;
            for (int stack = 0; stack < Frame.SETTLED; stack += 9) {
                changed |= sweep(stack, stack == 0 ? 9 : 0, stack == 18 ? 9 : 18);
            }
            if (dead != 0) {
                top -= Frame.WORDS;
            } else if (changed == 0 && mustGuess()) {
                guess();
            }
        }
    }

    private void guess() {
        int cell = Guess.cell(frames, top, 2, survey);
        int next = top + Frame.WORDS;
        System.arraycopy(frames, top, frames, next, Frame.WORDS);
        Guess.place(frames, next + 9 * (cell >>> 5), 1, cell, Guess.exclude(frames, top, cell));
        top = next;
    }

    /**
     * Sees to the top frame, which has just come through a sweep with no cell settled. Returns true if the caller is to
     * split it. Otherwise it was a solution and is dropped, or the search is over.
     */
    boolean mustGuess() {
        if (isSolved()) {
            first = found == 0 ? Frame.solution(frames, top) : first;
            top = ++found == limit ? -1 : top - Frame.WORDS;
            return false;
        }
        givenUp = ++guesses % 16 == 0 && losesPatience();
        top = givenUp ? -1 : top;
        return !givenUp;
    }

    /** Returns whether the frames that are left no longer matter. */
    boolean isCutShort() {
        return givenUp || found == limit;
    }

    private boolean isSolved() {
        int settled = top + Frame.SETTLED;
        return (frames[settled] & frames[settled + 1] & frames[settled + 2]) == Frame.ALL;
    }

    private boolean losesPatience() {
        Algorithm.checkInterrupt(found);
        // A count that finds solutions is getting somewhere; the guesses on the way down don't count against it either.
        long wasted = found > 1 ? 0 : guesses - top / Frame.WORDS;
        return wasted >= SPARSE_PATIENCE
                && (wasted >= PATIENCE || Shared.adopt(Shape.CLASSIC, cells).clues() < SPARSE);
    }

    /** Sweeps one stack, given by its first word, and returns the digits that this settled. */
    private int sweep(int stack, int second, int third) {
        int[] f = frames;
        int at = top + stack;
        int p0 = row(top + second);
        int p1 = row(top + second + 3);
        int p2 = row(top + second + 6);
        int q0 = row(top + third);
        int q1 = row(top + third + 3);
        int q2 = row(top + third + 6);
        int row0 = (p1 & q2) | (p2 & q1);
        int row1 = (p0 & q2) | (p2 & q0);
        int row2 = (p0 & q1) | (p1 & q0);
        int left = (f[at] & row0) | (f[at + 3] & row1) | (f[at + 6] & row2);
        int middle = (f[at + 1] & row0) | (f[at + 4] & row1) | (f[at + 7] & row2);
        int right = (f[at + 2] & row0) | (f[at + 5] & row1) | (f[at + 8] & row2);
        int column0 = support(middle, right);
        int column1 = support(left, right);
        int column2 = support(left, middle);

        int x0 = f[at] & row0 & column0;
        int x1 = f[at + 1] & row0 & column1;
        int x2 = f[at + 2] & row0 & column2;
        int x3 = f[at + 3] & row1 & column0;
        int x4 = f[at + 4] & row1 & column1;
        int x5 = f[at + 5] & row1 & column2;
        int x6 = f[at + 6] & row2 & column0;
        int x7 = f[at + 7] & row2 & column1;
        int x8 = f[at + 8] & row2 & column2;
        left &= column0;
        middle &= column1;
        right &= column2;
        int alone = ~(twice(x0, x3, x6) | twice(x1, x4, x7) | twice(x2, x5, x8) | twice(left, middle, right));

        x0 = hidden(x0, alone);
        x1 = hidden(x1, alone);
        x2 = hidden(x2, alone);
        x3 = hidden(x3, alone);
        x4 = hidden(x4, alone);
        x5 = hidden(x5, alone);
        x6 = hidden(x6, alone);
        x7 = hidden(x7, alone);
        x8 = hidden(x8, alone);
        int s0 = single(x0);
        int s1 = single(x1);
        int s2 = single(x2);
        int s3 = single(x3);
        int s4 = single(x4);
        int s5 = single(x5);
        int s6 = single(x6);
        int s7 = single(x7);
        int s8 = single(x8);
        int settled = s0 | s1 | s2 | s3 | s4 | s5 | s6 | s7 | s8;
        // Dead: a digit with no place, a digit settled twice, or an empty cell, from which subtracting borrows.
        int borrows = (x0 - Frame.ONES)
                | (x1 - Frame.ONES)
                | (x2 - Frame.ONES)
                | (x3 - Frame.ONES)
                | (x4 - Frame.ONES)
                | (x5 - Frame.ONES)
                | (x6 - Frame.ONES)
                | (x7 - Frame.ONES)
                | (x8 - Frame.ONES);
        dead |= ((left | middle | right) ^ Frame.ALL)
                | ((s0 + s1 + s2 + s3 + s4 + s5 + s6 + s7 + s8) ^ settled)
                | (borrows & Frame.GUARDS);

        f[at] = (x0 & ~settled) | s0;
        f[at + 1] = (x1 & ~settled) | s1;
        f[at + 2] = (x2 & ~settled) | s2;
        f[at + 3] = (x3 & ~settled) | s3;
        f[at + 4] = (x4 & ~settled) | s4;
        f[at + 5] = (x5 & ~settled) | s5;
        f[at + 6] = (x6 & ~settled) | s6;
        f[at + 7] = (x7 & ~settled) | s7;
        f[at + 8] = (x8 & ~settled) | s8;
        int known = top + Frame.SETTLED + stack / 9;
        int changed = settled ^ f[known];
        f[known] = settled;
        return changed;
    }

    private int row(int at) {
        return frames[at] | frames[at + 1] | frames[at + 2];
    }

    /** Returns, for each band, the digits that the two other bands can have in these two columns, one each. */
    private static int support(int one, int other) {
        return (next(one) & previous(other)) | (previous(one) & next(other));
    }

    private static int next(int bands) {
        return (bands >>> 10) | (bands << 20);
    }

    private static int previous(int bands) {
        return (bands >>> 20) | (bands << 10);
    }

    private static int twice(int a, int b, int c) {
        return (a & b) | (c & (a | b));
    }

    /** Keeps only a cell's digits that have no other place in the box, if it has any. */
    private static int hidden(int word, int alone) {
        return word & (alone | ~Frame.spread(((word & alone) + Frame.ALL) & Frame.GUARDS));
    }

    /** Keeps only the cells with one candidate. */
    private static int single(int word) {
        return word & ~Frame.spread(((word & (word - Frame.ONES)) + Frame.ALL) & Frame.GUARDS);
    }
}
