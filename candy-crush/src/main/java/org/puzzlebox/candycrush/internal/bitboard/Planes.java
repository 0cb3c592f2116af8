package org.puzzlebox.candycrush.internal.bitboard;

import java.util.Arrays;

/**
 * A board of any shape, with whole columns as bit planes.
 *
 * <p>A <em>slot</em> is 64 levels of one column. Bit {@code r} of its plane {@code p} is bit {@code p} of the candy at
 * the slot's level {@code r}. Two cells are equal when no plane differs. Planes come in fours, which the loops unroll.
 * Empty slots surround every column, and empty columns the board, so that no loop has an edge case.
 */
final class Planes {
    static final int MARGIN = 3;

    int height;
    int width;
    /** The slots in a column. */
    int words;
    /** The planes in a slot. */
    int depth;
    /** By slot, then plane. */
    long[] bits = {};

    private final Transposer transposer = new Transposer();

    /** Returns false if a number is negative. */
    boolean load(int[][] rows) {
        height = rows.length;
        width = rows[0].length;
        words = (height + Long.SIZE - 1) / Long.SIZE;
        // The floor's candies nearly always tell how many planes it takes; if not, the first attempt does.
        int seen = 0;
        for (int candy : rows[height - 1]) {
            seen |= candy;
        }
        do {
            depth = depthFor(seen);
            bits = cleared(bits, slots() * depth);
            seen |= pack(rows);
        } while (depthFor(seen) > depth);
        return seen >= 0;
    }

    private static int depthFor(int candies) {
        return (Integer.SIZE - Integer.numberOfLeadingZeros(candies | 1) + 3) & -4;
    }

    /** Returns an array that starts with so many zeros: the given one, if it is long enough. */
    static long[] cleared(long[] array, int length) {
        if (array.length < length) {
            return new long[length];
        }
        Arrays.fill(array, 0, length, 0);
        return array;
    }

    int slots() {
        return slot(width + MARGIN, 0);
    }

    int slot(int column, int word) {
        return (column + MARGIN) * (words + 1) + word;
    }

    private int pack(int[][] rows) {
        transposer.reset(width, Integer.highestOneBit(2 * depth - 1));
        int seen = 0;
        int stride = (words + 1) * depth;
        for (int base = 0; base < height; base += Transposer.LEVELS) {
            seen |= transposer.pack(rows, base);
            for (int p = 0; p < depth; p++) {
                int[] plane = transposer.plane(p);
                for (int c = 0, at = slot(0, base / Long.SIZE) * depth + p; c < width; c++, at += stride) {
                    bits[at] |= Integer.toUnsignedLong(plane[c]) << base;
                }
            }
        }
        return seen;
    }

    void store(int[][] rows) {
        int stride = (words + 1) * depth;
        for (int base = 0; base < height; base += Transposer.LEVELS) {
            for (int p = 0; p < depth; p++) {
                int[] plane = transposer.plane(p);
                for (int c = 0, at = slot(0, base / Long.SIZE) * depth + p; c < width; c++, at += stride) {
                    plane[c] = (int) (bits[at] >>> base);
                }
            }
            transposer.unpack(rows, base, depth);
        }
    }

    /** Returns the cells of a slot that hold a candy. */
    long filled(int slot) {
        long filled = 0;
        for (int at = slot * depth, end = at + depth; at < end; at += 4) {
            filled |= bits[at] | bits[at + 1] | bits[at + 2] | bits[at + 3];
        }
        return filled;
    }

    /** Returns whether some candy is above an empty cell. */
    boolean hasGaps() {
        long gaps = 0;
        for (int c = 0; c < width; c++) {
            long support = 1;
            for (int slot = slot(c, 0); slot < slot(c, words); slot++) {
                long filled = filled(slot);
                gaps |= filled & ~((filled << 1) | support);
                support = filled >>> 63;
            }
        }
        return gaps != 0;
    }

    /** Returns the cells in which the four planes at an index differ from the given ones. */
    static long differences(long[] bits, int at, long p0, long p1, long p2, long p3) {
        return (p0 ^ bits[at]) | (p1 ^ bits[at + 1]) | (p2 ^ bits[at + 2]) | (p3 ^ bits[at + 3]);
    }

    /** Returns the cells in which four planes differ from themselves one level down. */
    static long steps(long p0, long p1, long p2, long p3) {
        return (p0 ^ (p0 << 1)) | (p1 ^ (p1 << 1)) | (p2 ^ (p2 << 1)) | (p3 ^ (p3 << 1));
    }

    /** Returns the candies of a slot that equal the one so far to the right and so far up. */
    long sameAs(int column, int word, int right, int up) {
        long differences = 0;
        for (int p = 0; p < depth; p++) {
            int at = slot(column + right, word) * depth + p;
            long other = bits[at];
            if (up > 0) {
                other = (other >>> up) | (bits[at + depth] << -up);
            } else if (up < 0) {
                other = (other << -up) | (bits[at - depth] >>> up);
            }
            differences |= other ^ bits[slot(column, word) * depth + p];
        }
        return filled(slot(column, word)) & ~differences;
    }

    void swap(int column, int level, int otherColumn, int otherLevel) {
        for (int p = 0; p < depth; p++) {
            int first = slot(column, level >>> 6) * depth + p;
            int second = slot(otherColumn, otherLevel >>> 6) * depth + p;
            long difference = ((bits[first] >>> level) ^ (bits[second] >>> otherLevel)) & 1;
            bits[first] ^= difference << level;
            bits[second] ^= difference << otherLevel;
        }
    }

    /** Removes cells from the four planes at an index, and lets the others fall to the floor of their slot. */
    static void squeeze(long[] bits, int at, long gone) {
        long p0 = bits[at] & ~gone;
        long p1 = bits[at + 1] & ~gone;
        long p2 = bits[at + 2] & ~gone;
        long p3 = bits[at + 3] & ~gone;
        // Adding x × (2^n - 1) lifts x by n bits. So each gap is closed from below, and those above stay in place.
        for (long rest = gone; rest != 0; ) {
            long lowest = rest & -rest;
            long others = rest & (rest + lowest);
            long gap = (rest ^ others) >>> Long.numberOfTrailingZeros(rest);
            long below = lowest - 1;
            p0 += (p0 & below) * gap;
            p1 += (p1 & below) * gap;
            p2 += (p2 & below) * gap;
            p3 += (p3 & below) * gap;
            rest = others;
        }
        int lifted = Long.bitCount(gone);
        bits[at] = p0 >>> lifted;
        bits[at + 1] = p1 >>> lifted;
        bits[at + 2] = p2 >>> lifted;
        bits[at + 3] = p3 >>> lifted;
    }

    /** Removes a column's marked cells, lets the others fall, clears the marks, and returns the lowest one's level. */
    int fall(int floor, int end, long[] marks) {
        int slot = floor;
        while (slot < end && marks[slot] == 0) {
            slot++;
        }
        int lowest = (slot - floor) * Long.SIZE + Long.numberOfTrailingZeros(marks[slot]);
        for (int level = slot * Long.SIZE; slot < end; slot++) {
            long gone = marks[slot];
            marks[slot] = 0;
            squeeze(bits, slot * depth, gone);
            lower(slot * depth, (level >>> 6) * depth, level & 63);
            for (int p = 4; p < depth; p += 4) {
                squeeze(bits, slot * depth + p, gone);
                lower(slot * depth + p, (level >>> 6) * depth + p, level & 63);
            }
            level += Long.bitCount(~gone);
        }
        return lowest;
    }

    /** Takes four planes out of one slot, and puts them in at a level of another, above which all is empty. */
    private void lower(int from, int to, int level) {
        long[] b = bits;
        long p0 = Long.rotateLeft(b[from], level);
        long p1 = Long.rotateLeft(b[from + 1], level);
        long p2 = Long.rotateLeft(b[from + 2], level);
        long p3 = Long.rotateLeft(b[from + 3], level);
        b[from] = b[from + 1] = b[from + 2] = b[from + 3] = 0;
        long fits = -1L << level;
        b[to] |= p0 & fits;
        b[to + 1] |= p1 & fits;
        b[to + 2] |= p2 & fits;
        b[to + 3] |= p3 & fits;
        if (level != 0) {
            b[to + depth] = p0 & ~fits;
            b[to + depth + 1] = p1 & ~fits;
            b[to + depth + 2] = p2 & ~fits;
            b[to + depth + 3] = p3 & ~fits;
        }
    }
}
