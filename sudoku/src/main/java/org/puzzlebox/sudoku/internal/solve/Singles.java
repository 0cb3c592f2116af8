package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/**
 * Fills naked and hidden singles between guesses, in a grid of any size.
 *
 * <p>Its whole state is a mask of the digits in each unit and a list of the open cells, so it costs next to nothing to
 * set up or to undo. It guesses at a cell with few candidates whose units have had many dead ends (Boussemart, Hemery,
 * Lecoutre and Sais's weighting). A grid with too many dead ends is handed to {@link Learning}.
 */
public final class Singles implements Algorithm {
    /** The dead ends that take about as long as {@link Learning} needs for an easy grid. */
    private static final int PATIENCE = 400;

    /** Each solution buys so many more, since a count that finds some is getting somewhere. */
    private static final int PATIENCE_PER_SOLUTION = 50;

    private static final int UNITS = 128;
    private static final int DEAD = -1;

    // By unit.
    private final int[] used = new int[UNITS];
    private final int[] once = new int[UNITS];
    private final int[] twice = new int[UNITS];
    private final int[] weights = new int[UNITS];

    /** By cell: its index, row, column and box, from the high bits down. The units take seven bits each. */
    private int[] places = {};

    /** The places of the open cells, and behind them those of the filled ones, the latest first. */
    private int[] open = {};

    private int left;
    private Shape shape = Shape.CLASSIC;
    private int digits;
    private byte[] cells = {};
    private long limit;
    private long found;
    private long patience;
    private @Nullable Grid first;

    @Override
    public Tally search(Grid grid, long solutionLimit) {
        limit = solutionLimit;
        found = 0;
        patience = PATIENCE;
        first = null;
        if (load(grid)) {
            search();
        }
        return patience < 0 ? Learning.search(grid, limit) : new Tally(found, first);
    }

    /** Returns whether singles alone get to fill an empty cell, in a grid that has a solution. */
    public boolean reach(Grid grid, int cell) {
        return load(grid) && fillSingles() && cells[cell] != 0;
    }

    /** Returns the grid with all singles filled in, or nothing at a dead end. Each cell and digit then has a candidate. */
    Optional<Grid> fill(Grid grid) {
        return load(grid) && fillSingles() ? Optional.of(Shared.adopt(shape, cells.clone())) : Optional.empty();
    }

    private boolean load(Grid grid) {
        byte[] clues = Shared.cells(grid);
        if (places.length != clues.length) {
            resize(Shared.shape(grid));
        }
        Arrays.fill(used, 0, 3 * shape.size(), 0);
        Arrays.fill(weights, 0, 3 * shape.size(), 1);
        System.arraycopy(clues, 0, cells, 0, clues.length);
        int clashes = 0;
        int empty = 0;
        for (int cell = 0; cell < clues.length; cell++) {
            int place = places[cell];
            int digit = (1 << clues[cell]) & ~1;
            clashes |= digit & ~candidates(place);
            toggle(place, digit);
            open[empty] = place;
            empty += (clues[cell] - 1) >>> 31;
        }
        left = empty;
        return clashes == 0;
    }

    private void resize(Shape to) {
        shape = to;
        digits = (2 << shape.size()) - 2;
        int[] units = Units.of(shape.size());
        places = new int[shape.cells()];
        for (int cell = 0; cell < places.length; cell++) {
            places[cell] = (cell << 21) | (units[3 * cell] << 14) | (units[3 * cell + 1] << 7) | units[3 * cell + 2];
        }
        open = new int[places.length];
        cells = new byte[places.length];
    }

    private void search() {
        if (!fillSingles()) {
            patience--;
        } else if (left == 0) {
            first = found++ == 0 ? Shared.adopt(shape, cells.clone()) : first;
            patience += PATIENCE_PER_SOLUTION;
        } else {
            Algorithm.checkInterrupt(found);
            int at = choose();
            int before = left;
            for (int rest = candidates(open[at]); rest != 0 && found < limit && patience >= 0; rest &= rest - 1) {
                fill(at, Integer.lowestOneBit(rest));
                search();
                for (; left < before; left++) {
                    toggle(open[left], 1 << cells[open[left] >>> 21]);
                }
                at = before - 1;
            }
        }
    }

    private int choose() {
        int best = 0;
        long bestWeight = 0;
        int bestCost = 1;
        for (int i = 0; i < left; i++) {
            int place = open[i];
            int count = Integer.bitCount(candidates(place));
            int cost = count * count;
            long weight = (long) weights[row(place)] + weights[column(place)] + weights[box(place)];
            if (weight * bestCost > bestWeight * cost) {
                best = i;
                bestWeight = weight;
                bestCost = cost;
            }
        }
        return best;
    }

    /** Returns false at a dead end. */
    private boolean fillSingles() {
        int filled;
        do {
            filled = fillNaked();
            filled = filled == 0 && left > 0 ? fillHidden() : filled;
        } while (filled > 0);
        return filled != DEAD;
    }

    /** Fills the cells with one candidate, and returns how many, or {@link #DEAD}. */
    private int fillNaked() {
        int before = left;
        for (int i = left - 1; i >= 0; i--) {
            int candidates = candidates(open[i]);
            if ((candidates & (candidates - 1)) == 0) {
                if (candidates == 0) {
                    return blame(open[i]);
                }
                fill(i, candidates);
            }
        }
        return before - left;
    }

    /** Does the same for the cells that are a digit's only place in a unit. */
    private int fillHidden() {
        int units = 3 * shape.size();
        System.arraycopy(used, 0, once, 0, units);
        Arrays.fill(twice, 0, units, 0);
        for (int i = 0; i < left; i++) {
            int place = open[i];
            int candidates = candidates(place);
            note(row(place), candidates);
            note(column(place), candidates);
            note(box(place), candidates);
        }
        for (int unit = 0; unit < units; unit++) {
            if (once[unit] != digits) {
                weights[unit] += 3;
                return DEAD;
            }
        }
        int before = left;
        for (int i = left - 1; i >= 0; i--) {
            int place = open[i];
            int alone = candidates(place) & ~(twice[row(place)] & twice[column(place)] & twice[box(place)]);
            if (alone != 0) {
                fill(i, Integer.lowestOneBit(alone));
            }
        }
        return before - left;
    }

    private void note(int unit, int candidates) {
        twice[unit] |= once[unit] & candidates;
        once[unit] |= candidates;
    }

    private int blame(int place) {
        weights[row(place)]++;
        weights[column(place)]++;
        weights[box(place)]++;
        return DEAD;
    }

    private void fill(int at, int digit) {
        int place = open[at];
        open[at] = open[--left];
        open[left] = place;
        cells[place >>> 21] = (byte) Integer.numberOfTrailingZeros(digit);
        toggle(place, digit);
    }

    /** Returns bit {@code d} for each digit {@code d} that none of a cell's units has. */
    private int candidates(int place) {
        return digits & ~(used[row(place)] | used[column(place)] | used[box(place)]);
    }

    private void toggle(int place, int digit) {
        used[row(place)] ^= digit;
        used[column(place)] ^= digit;
        used[box(place)] ^= digit;
    }

    private static int row(int place) {
        return (place >>> 14) & (UNITS - 1);
    }

    private static int column(int place) {
        return (place >>> 7) & (UNITS - 1);
    }

    private static int box(int place) {
        return place & (UNITS - 1);
    }
}
