package org.puzzlebox.sudoku.internal.valid;

import java.util.List;
import org.puzzlebox.internal.text.EightBytes;
import org.puzzlebox.sudoku.Validity;

/**
 * Validates a 9×9 grid three cells at a time, with no branch on a cell's content until a clash is known.
 *
 * <p>A <em>triple</em> is the three cells that a row shares with a box. A table gives its digits, in fields of nine bits:
 *
 * <pre>
 *   bit 36        27         18         9          0
 *   | there twice | any cell | column 2 | column 1 | column 0 |
 * </pre>
 *
 * <p>That tells which digits clash. Only the cells of those are then compared with each other.
 */
final class Triples {
    private static final int CELLS = 81;
    private static final int DIGITS = 511;
    private static final int ANY = 27;
    private static final int TWICE = 36;
    private static final long COLUMNS = (1L << ANY) - 1;

    /** By a triple's {@linkplain #fold folded} cells. */
    private static final long[] TRIPLES = new long[1 << 12];

    // A set of cells is two words: one for the first 64, and one for the rest.
    private static final long[] LOW_PEERS = new long[CELLS];
    private static final long[] HIGH_PEERS = new long[CELLS];

    private static final Validity.Cell[] PLACES = new Validity.Cell[CELLS];

    static {
        for (int i = 0; i < 1000; i++) {
            int cells = (i % 10) | ((i / 10 % 10) << 8) | ((i / 100) << 16);
            long a = Bitmask.bit(i % 10);
            long b = Bitmask.bit(i / 10 % 10);
            long c = Bitmask.bit(i / 100);
            TRIPLES[(int) fold(cells) & 0xFFF] =
                    a | (b << 9) | (c << 18) | ((a | b | c) << ANY) | (twice(a, b, c) << TWICE);
        }
        for (int cell = 0; cell < CELLS; cell++) {
            int row = cell / 9;
            int column = cell % 9;
            PLACES[cell] = new Validity.Cell(row, column);
            for (int i = 0; i < 9; i++) {
                addPeer(cell, 9 * row + i);
                addPeer(cell, 9 * i + column);
                addPeer(cell, 9 * (row - row % 3 + i / 3) + column - column % 3 + i % 3);
            }
        }
    }

    private Triples() {}

    private static void addPeer(int cell, int other) {
        if (other != cell) {
            long[] peers = other < Long.SIZE ? LOW_PEERS : HIGH_PEERS;
            peers[cell] |= 1L << other;
        }
    }

    /** Takes the digits in reading order. */
    static Validity validate(byte[] cells) {
        int digits = clashingDigits(cells);
        return digits == 0 ? Validity.VALID : conflicts(cells, digits);
    }

    /** Brings any three neighbouring bytes, which are below 16, into the twelve bits at which the first begins. */
    private static long fold(long bytes) {
        return bytes | (bytes >>> 12);
    }

    private static long twice(long a, long b, long c) {
        return (a & b) | (c & (a | b));
    }

    private static int clashingDigits(byte[] cells) {
        Seen seen = new Seen();
        for (int at = 0; at < CELLS; at += 27) {
            seen.addRow(cells, at);
            seen.addRow(cells, at + 9);
            seen.addRow(cells, at + 18);
            seen.endBand();
        }
        return seen.clashingDigits();
    }

    /** The digits of a grid so far. It never escapes, so the JIT keeps it in registers. */
    private static final class Seen {
        // By stack: the digits of its columns and of its latest box.
        private long left;
        private long middle;
        private long right;

        /** In any field, the digits that have been seen twice in a column or box. */
        private long again;

        /** The digits that have been seen twice in a row. Only the fields that are not for columns count. */
        private long inRows;

        void addRow(byte[] cells, int at) {
            long six = fold(EightBytes.get(cells, at));
            long a = TRIPLES[(int) six & 0xFFF];
            long b = TRIPLES[(int) (six >>> 24) & 0xFFF];
            long c = TRIPLES[(int) fold(EightBytes.get(cells, at + 1) >>> 40) & 0xFFF];
            again |= (left & a) | (middle & b) | (right & c);
            inRows |= twice(a, b, c);
            left |= a;
            middle |= b;
            right |= c;
        }

        void endBand() {
            again |= (left | middle | right) >>> TWICE;
            left &= COLUMNS;
            middle &= COLUMNS;
            right &= COLUMNS;
        }

        int clashingDigits() {
            return (int) (again | (again >>> 9) | (again >>> 18) | ((again | inRows) >>> ANY)) & DIGITS;
        }
    }

    private static Validity conflicts(byte[] cells, int digits) {
        long low = 0;
        long high = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            long digit = (Integer.numberOfTrailingZeros(rest) + 1) * EightBytes.EACH;
            long lowPlaces = 0;
            for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
                lowPlaces |= places(cells, at, digit) << at;
            }
            long highPlaces =
                    places(cells, 64, digit) | (places(cells, 72, digit) << 8) | (places(cells, 73, digit) << 9);
            // A cell clashes if it is a peer of any that has its digit.
            long lowPeers = 0;
            long highPeers = 0;
            for (long lows = lowPlaces, highs = highPlaces; (lows | highs) != 0; ) {
                int cell = first(lows, highs);
                highs &= highs - (Long.numberOfTrailingZeros(lows) >>> 6);
                lows &= lows - 1;
                lowPeers |= LOW_PEERS[cell];
                highPeers |= HIGH_PEERS[cell];
            }
            low |= lowPlaces & lowPeers;
            high |= highPlaces & highPeers;
        }
        return named(low, high);
    }

    /** Returns a bit for each of eight cells that has a digit, which is given in all bytes. */
    private static long places(byte[] cells, int at, long digit) {
        long same = ((16 * EightBytes.EACH - (EightBytes.get(cells, at) ^ digit)) >>> 4) & EightBytes.EACH;
        return (same * 0x0102_0408_1020_4080L) >>> 56;
    }

    private static int first(long low, long high) {
        int zeros = Long.numberOfTrailingZeros(low);
        return zeros + (Long.numberOfTrailingZeros(high) & -(zeros >>> 6));
    }

    private static Validity named(long low, long high) {
        Validity.Cell[] conflicts = new Validity.Cell[Long.bitCount(low) + Long.bitCount(high)];
        for (int i = 0; i < conflicts.length; i++) {
            conflicts[i] = PLACES[first(low, high)];
            high &= high - (Long.numberOfTrailingZeros(low) >>> 6);
            low &= low - 1;
        }
        return new Validity(List.of(conflicts));
    }
}
