package org.puzzlebox.candycrush.internal.bitboard;

import java.util.Arrays;

/**
 * Turns 32 rows of numbers into bit planes and back, all columns at once, in loops that the JIT vectorises.
 *
 * <p>With fields of {@code f} bits, line {@code k} first packs the cells of levels {@code k}, {@code k + f}, and so
 * on. Transposing each f × f square of bits then leaves plane {@code p} in line {@code p}, a bit to a level.
 */
final class Transposer {
    static final int LEVELS = Integer.SIZE;

    private int[][] lines = new int[LEVELS][0];
    /** By column. C2 vectorises the OR into this, but not into a local. */
    private int[] seen = {};

    private int width;
    private int field;

    /** Prepares for rows of a width, whose values fit in 4, 8, 16 or 32 bits. */
    void reset(int width, int field) {
        this.width = width;
        this.field = field;
        if (lines[0].length < width) {
            lines = new int[LEVELS][width];
            seen = new int[width];
        }
    }

    /** Returns a plane, by column. */
    int[] plane(int plane) {
        return lines[plane];
    }

    /** Makes the planes of the levels from {@code base} up, and returns all their values OR-ed together. */
    int pack(int[][] rows, int base) {
        for (int k = 0; k < field; k++) {
            Arrays.fill(lines[k], 0, width, 0);
        }
        Arrays.fill(seen, 0, width, 0);
        for (int level = 0; level < Math.min(LEVELS, rows.length - base); level++) {
            packRow(rows[rows.length - 1 - base - level], lines[level & (field - 1)], level & -field);
        }
        transpose();
        int all = 0;
        for (int c = 0; c < width; c++) {
            all |= seen[c];
        }
        return all;
    }

    private void packRow(int[] row, int[] line, int shift) {
        for (int c = 0; c < row.length; c++) {
            int candy = row[c];
            seen[c] |= candy;
            line[c] |= candy << shift;
        }
    }

    /** Writes the planes, of which only so many are set, to the levels from {@code base} up. */
    void unpack(int[][] rows, int base, int planes) {
        for (int k = planes; k < field; k++) {
            Arrays.fill(lines[k], 0, width, 0);
        }
        transpose();
        for (int level = 0; level < Math.min(LEVELS, rows.length - base); level++) {
            unpackRow(rows[rows.length - 1 - base - level], lines[level & (field - 1)], level & -field, -1 >>> -field);
        }
    }

    private static void unpackRow(int[] row, int[] line, int shift, int mask) {
        for (int c = 0; c < row.length; c++) {
            row[c] = (line[c] >>> shift) & mask;
        }
    }

    private void transpose() {
        for (int step = 1; step < field; step *= 2) {
            // The lower half of every 2 × step bits: 0x55555555, 0x33333333, and so on.
            int mask = (int) (0xFFFF_FFFFL / ((1L << step) + 1));
            for (int k = 0; k < field; k++) {
                if ((k & step) == 0) {
                    exchange(lines[k], lines[k + step], step, mask);
                }
            }
        }
    }

    private void exchange(int[] low, int[] high, int step, int mask) {
        for (int c = 0; c < width; c++) {
            int difference = ((low[c] >>> step) ^ high[c]) & mask;
            high[c] ^= difference;
            low[c] ^= difference << step;
        }
    }
}
