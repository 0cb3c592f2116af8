package org.puzzlebox.candycrush.internal.bitboard;

import java.util.Arrays;
import org.puzzlebox.SearchInterruptedException;

/**
 * The engine for any board: whole columns as bit planes.
 *
 * <p>A <em>slot</em> is 64 levels of one column. Bit {@code r} of its plane {@code p} is bit {@code p} of the candy at
 * the slot's level {@code r}. Two cells are equal when no plane differs. Planes come in fours, which the loops unroll.
 * Empty slots surround every column, and empty columns the board, so that no loop has an edge case.
 *
 * <p>A round looks only at the columns that changed in the round before, and their neighbours.
 */
final class Planes extends Engine {
    private static final int MARGIN = 3;

    private final Transposer transposer = new Transposer();
    private int words;
    private int planes;
    private boolean floating;

    /** By slot, then plane. */
    private long[] bits = {};
    /** By slot: the candies that equal their right neighbour. Kept up to date between rounds. */
    private long[] sameAsRight = {};
    /** By slot: the candies of vertical runs. All zero between rounds. */
    private long[] marks = {};

    /** By column: the words from this one up have been seen to be empty. */
    private int[] used = {};

    /** The columns to look at, in ascending order, and room for the next such list. */
    private int[] changed = {};

    private int[] nextChanged = {};
    private int changedCount;
    private final Journal journal = new Journal();

    /** Returns false if a number is negative. */
    boolean load(int[][] rows) {
        height = rows.length;
        width = rows[0].length;
        words = (height + Long.SIZE - 1) / Long.SIZE;
        journal.stop();
        // The floor's candies nearly always tell how many planes it takes; if not, the first attempt does.
        int seen = 0;
        for (int candy : rows[height - 1]) {
            seen |= candy;
        }
        do {
            allocate(planesFor(seen));
            seen |= pack(rows);
        } while (planesFor(seen) > planes);
        floating = hasGaps();
        return seen >= 0;
    }

    private static int planesFor(int candies) {
        return (Integer.SIZE - Integer.numberOfLeadingZeros(candies | 1) + 3) & -4;
    }

    private void allocate(int planeCount) {
        planes = planeCount;
        int slots = slot(width + MARGIN, 0);
        bits = cleared(bits, slots * planes);
        sameAsRight = cleared(sameAsRight, slots);
        marks = cleared(marks, slots);
        if (changed.length < width) {
            changed = new int[width];
            nextChanged = new int[width];
            used = new int[width];
        }
        Arrays.fill(used, 0, width, words);
        transposer.reset(width, Integer.highestOneBit(2 * planes - 1));
    }

    private static long[] cleared(long[] array, int length) {
        if (array.length < length) {
            return new long[length];
        }
        Arrays.fill(array, 0, length, 0);
        return array;
    }

    private int slot(int column, int word) {
        return (column + MARGIN) * (words + 1) + word;
    }

    private int pack(int[][] rows) {
        int seen = 0;
        int stride = (words + 1) * planes;
        for (int base = 0; base < height; base += Transposer.LEVELS) {
            seen |= transposer.pack(rows, base);
            for (int p = 0; p < planes; p++) {
                int[] plane = transposer.plane(p);
                for (int c = 0, at = slot(0, base / Long.SIZE) * planes + p; c < width; c++, at += stride) {
                    bits[at] |= Integer.toUnsignedLong(plane[c]) << base;
                }
            }
        }
        return seen;
    }

    @Override
    void store(int[][] rows) {
        int stride = (words + 1) * planes;
        for (int base = 0; base < height; base += Transposer.LEVELS) {
            for (int p = 0; p < planes; p++) {
                int[] plane = transposer.plane(p);
                for (int c = 0, at = slot(0, base / Long.SIZE) * planes + p; c < width; c++, at += stride) {
                    plane[c] = (int) (bits[at] >>> base);
                }
            }
            transposer.unpack(rows, base, planes);
        }
    }

    private long filled(int slot) {
        long filled = 0;
        for (int at = slot * planes, end = at + planes; at < end; at += 4) {
            filled |= bits[at] | bits[at + 1] | bits[at + 2] | bits[at + 3];
        }
        return filled;
    }

    private boolean hasGaps() {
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

    @Override
    void settle() {
        changeAll();
        cascade();
    }

    private void changeAll() {
        for (changedCount = 0; changedCount < width; changedCount++) {
            changed[changedCount] = changedCount;
        }
    }

    private void cascade() {
        removed = 0;
        for (rounds = 0; ; rounds++) {
            SearchInterruptedException.throwIfInterrupted();
            for (int i = 0; i < changedCount; i++) {
                compare(changed[i]);
            }
            crush();
            if (changedCount == 0) {
                return;
            }
            if (floating) {
                dropFloating();
            }
        }
    }

    /** Compares a column with itself one level down, and with both neighbours. */
    private void compare(int column) {
        int first = slot(column, 0);
        int slot = first;
        int top = first;
        long carry = 0;
        // The loops over a column step by a variable, so that C2 does not set them up as long ones.
        for (int at = slot * planes, end = at + used[column] * planes; at < end; at += planes, slot++) {
            long filled = 0;
            long vertical = 0;
            long left = 0;
            long right = 0;
            int side = (words + 1) * planes;
            int p = at;
            do {
                long p0 = bits[p];
                long p1 = bits[p + 1];
                long p2 = bits[p + 2];
                long p3 = bits[p + 3];
                filled |= p0 | p1 | p2 | p3;
                vertical |= (p0 ^ (p0 << 1)) | (p1 ^ (p1 << 1)) | (p2 ^ (p2 << 1)) | (p3 ^ (p3 << 1));
                left |= differences(p - side, p0, p1, p2, p3);
                right |= differences(p + side, p0, p1, p2, p3);
                p += 4;
            } while (p != at + planes);
            sameAsRight[slot - words - 1] = filled & ~left;
            sameAsRight[slot] = filled & ~right;
            if (slot > first) {
                vertical = (vertical & -2) | (differenceBelow(at) >>> 63);
            }
            long sameAsBelow = filled & ~vertical;
            long tops = sameAsBelow & ((sameAsBelow << 1) | carry);
            marks[slot] = tops | (tops >>> 1) | (tops >>> 2);
            marks[slot - 1] |= (tops << 63) | (tops << 62);
            carry = sameAsBelow >>> 63;
            top = filled != 0 ? slot : top;
        }
        used[column] = top - first + 1;
    }

    private long differenceBelow(int at) {
        long below = 0;
        int p = at;
        do {
            below |= differences(p - planes, bits[p] << 63, bits[p + 1] << 63, bits[p + 2] << 63, bits[p + 3] << 63);
            p += 4;
        } while (p != at + planes);
        return below;
    }

    private long differences(int at, long p0, long p1, long p2, long p3) {
        return (p0 ^ bits[at]) | (p1 ^ bits[at + 1]) | (p2 ^ bits[at + 2]) | (p3 ^ bits[at + 3]);
    }

    /** Adds the horizontal runs within reach of a changed column to the marks, and removes all that is marked. */
    private void crush() {
        int count = 0;
        int column = 0;
        for (int i = 0; i < changedCount; i++) {
            int end = Math.min(changed[i] + 3, width);
            for (column = Math.max(column, changed[i] - 2); column < end; column++) {
                if (markAcross(column)) {
                    fall(column);
                    nextChanged[count++] = column;
                }
            }
        }
        int[] spare = changed;
        changed = nextChanged;
        nextChanged = spare;
        changedCount = count;
    }

    private boolean markAcross(int column) {
        int side = words + 1;
        long any = 0;
        int slot = slot(column, 0);
        int end = slot + used[column];
        do {
            long left = sameAsRight[slot - side];
            long right = sameAsRight[slot];
            long marked =
                    marks[slot] | (left & (right | sameAsRight[slot - 2 * side])) | (right & sameAsRight[slot + side]);
            marks[slot] = marked;
            removed += Long.bitCount(marked);
            any |= marked;
        } while (++slot < end);
        return any != 0;
    }

    /** Gravity first acts on floating candies when some round has removed something. */
    private void dropFloating() {
        floating = false;
        for (int c = 0; c < width; c++) {
            for (int slot = slot(c, 0); slot < slot(c, used[c]); slot++) {
                marks[slot] = ~filled(slot);
            }
            fall(c);
        }
        changeAll();
    }

    /** Removes a column's marked cells, and clears its marks. */
    private void fall(int column) {
        journal.save(column, bits, slot(column, 0) * planes);
        int slot = slot(column, 0);
        int end = slot + used[column];
        while (slot < end && marks[slot] == 0) {
            slot++;
        }
        for (int level = slot * Long.SIZE; slot < end; slot++) {
            long gone = marks[slot];
            marks[slot] = 0;
            int p = 0;
            do {
                squeeze(slot * planes + p, gone, (level >>> 6) * planes + p, level & 63);
                p += 4;
            } while (p < planes);
            level += Long.bitCount(~gone);
        }
    }

    /** Takes four planes out of one slot, without the cells that are gone, and puts them in at a level of another. */
    private void squeeze(int from, long gone, int to, int level) {
        long[] b = bits;
        long p0 = b[from] & ~gone;
        long p1 = b[from + 1] & ~gone;
        long p2 = b[from + 2] & ~gone;
        long p3 = b[from + 3] & ~gone;
        // Adding x × (2^n - 1) lifts x by n bits. So each gap is closed from below, and the gaps above stay where they
        // are.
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
        b[from] = b[from + 1] = b[from + 2] = b[from + 3] = 0;
        int turn = level - Long.bitCount(gone);
        p0 = Long.rotateLeft(p0, turn);
        p1 = Long.rotateLeft(p1, turn);
        p2 = Long.rotateLeft(p2, turn);
        p3 = Long.rotateLeft(p3, turn);
        long fits = -1L << level;
        b[to] |= p0 & fits;
        b[to + 1] |= p1 & fits;
        b[to + 2] |= p2 & fits;
        b[to + 3] |= p3 & fits;
        if (level != 0) {
            b[to + planes] = p0 & ~fits;
            b[to + planes + 1] = p1 & ~fits;
            b[to + planes + 2] = p2 & ~fits;
            b[to + planes + 3] = p3 & ~fits;
        }
    }

    @Override
    void play(int row, int column, boolean down) {
        journal.start(width, words * planes, floating);
        int other = down ? column : column + 1;
        int level = height - 1 - row;
        int otherLevel = down ? level - 1 : level;
        journal.save(column, bits, slot(column, 0) * planes);
        journal.save(other, bits, slot(other, 0) * planes);
        for (int p = 0; p < planes; p++) {
            int first = slot(column, level >>> 6) * planes + p;
            int second = slot(other, otherLevel >>> 6) * planes + p;
            long difference = ((bits[first] >>> level) ^ (bits[second] >>> otherLevel)) & 1;
            bits[first] ^= difference << level;
            bits[second] ^= difference << otherLevel;
        }
        changed[0] = column;
        changedCount = other - column + 1;
        changed[changedCount - 1] = other;
        cascade();
    }

    @Override
    void undo() {
        for (int i = 0; i < journal.size(); i++) {
            journal.restore(i, bits, slot(journal.column(i), 0) * planes);
            used[journal.column(i)] = words;
        }
        for (int i = 0; i < journal.size(); i++) {
            compare(journal.column(i));
        }
        floating = journal.wasFloating();
    }

    @Override
    boolean isEmpty(int row, int column) {
        int level = height - 1 - row;
        return ((filled(slot(column, level >>> 6)) >>> level) & 1) == 0;
    }

    @Override
    int words() {
        return words;
    }

    @Override
    int levelOf(int word, int bit) {
        return word * Long.SIZE + bit;
    }

    @Override
    long sameAs(int column, int word, int right, int up) {
        long differences = 0;
        for (int p = 0; p < planes; p++) {
            int at = slot(column + right, word) * planes + p;
            long other = bits[at];
            if (up > 0) {
                other = (other >>> up) | (bits[at + planes] << -up);
            } else if (up < 0) {
                other = (other << -up) | (bits[at - planes] >>> up);
            }
            differences |= other ^ bits[slot(column, word) * planes + p];
        }
        return filled(slot(column, word)) & ~differences;
    }
}
