package org.puzzlebox.sudoku.internal.logic;

import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** A grid's pencil marks, kept both by cell and by unit. */
final class Marks {
    private static final long SPREAD = 0x0001_0101_0101_0101L;
    private static final long EVERY_NINTH = 0x0040_2010_0804_0201L;

    /** By cell: its candidates; none once it is filled. */
    final int[] digits = new int[81];

    /** By unit × 9 + digit: the places that have that candidate. */
    final int[] places = new int[9 * Geometry.UNITS];

    /** By unit: the places that are empty. */
    final int[] empty = new int[Geometry.UNITS];

    /** By unit: the digits that have exactly one place. */
    final int[] lone = new int[Geometry.UNITS];

    /** The grid's digits from 1, with 0 for an empty cell. */
    final byte[] cells;

    int open;

    /** Marks all that the grid's digits allow. */
    Marks(Grid grid) {
        cells = Shared.cells(grid).clone();
        int[] used = new int[Geometry.UNITS];
        for (int i = 0; i < Geometry.UNIT.length; i++) {
            used[Geometry.UNIT[i]] |= (1 << cells[i / 3]) >>> 1;
        }
        for (int cell = 0; cell < 81; cell++) {
            if (cells[cell] == 0) {
                int at = 3 * cell;
                digits[cell] = Geometry.ALL
                        & ~(used[Geometry.UNIT[at]] | used[Geometry.UNIT[at + 1]] | used[Geometry.UNIT[at + 2]]);
                toggleEmpty(cell);
                open++;
            }
        }
        for (int unit = 0; unit < Geometry.UNITS; unit++) {
            index(unit);
        }
    }

    /** Turns a unit's nine sets of digits into nine sets of places. Multiplying spreads a set's bits nine apart. */
    private void index(int unit) {
        long low = 0;
        long high = 0;
        for (int place = 0; place < 9; place++) {
            int set = digits[Geometry.CELLS[unit][place]];
            low |= (((set & 127) * SPREAD) & EVERY_NINTH) << place;
            high |= (((set >>> 7) * SPREAD) & EVERY_NINTH) << place;
        }
        for (int digit = 0; digit < 9; digit++) {
            set(unit, digit, (int) (digit < 7 ? low >>> (9 * digit) : high >>> (9 * digit - 63)) & Geometry.ALL);
        }
    }

    private void set(int unit, int digit, int set) {
        places[9 * unit + digit] = set;
        int isLone = (((set & (set - 1)) - 1) & -set) >>> 31;
        lone[unit] = (lone[unit] & ~(1 << digit)) | (isLone << digit);
    }

    int places(int unit, int digit) {
        return places[9 * unit + digit];
    }

    void remove(int cell, int gone) {
        toggle(cell, digits[cell] & gone);
    }

    void place(int cell, int digit) {
        if (cells[cell] == 0) {
            cells[cell] = (byte) (digit + 1);
            open--;
            toggleEmpty(cell);
            remove(cell, Geometry.ALL);
            for (int at = 3 * cell; at < 3 * cell + 3; at++) {
                for (int rest = places(Geometry.UNIT[at], digit); rest != 0; rest &= rest - 1) {
                    toggle(Geometry.CELLS[Geometry.UNIT[at]][Geometry.first(rest)], 1 << digit);
                }
            }
        }
    }

    private void toggleEmpty(int cell) {
        for (int at = 3 * cell; at < 3 * cell + 3; at++) {
            empty[Geometry.UNIT[at]] ^= Geometry.PLACE[at];
        }
    }

    private void toggle(int cell, int changed) {
        int at = 3 * cell;
        digits[cell] ^= changed;
        for (int rest = changed; rest != 0; rest &= rest - 1) {
            int digit = Geometry.first(rest);
            toggle(at, digit, Geometry.UNIT[at]);
            toggle(at + 1, digit, Geometry.UNIT[at + 1]);
            toggle(at + 2, digit, Geometry.UNIT[at + 2]);
        }
    }

    private void toggle(int at, int digit, int unit) {
        set(unit, digit, places(unit, digit) ^ Geometry.PLACE[at]);
    }

    /** Returns the candidates of some cells among some digits, each as cell × 9 + digit. */
    IntStream candidates(IntStream some, int among) {
        return some.flatMap(cell -> Geometry.members(digits[cell] & among).map(digit -> 9 * cell + digit));
    }
}
