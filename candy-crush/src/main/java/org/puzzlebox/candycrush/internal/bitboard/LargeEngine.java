package org.puzzlebox.candycrush.internal.bitboard;

import java.util.Arrays;
import org.puzzlebox.SearchInterruptedException;

/**
 * The engine for any board. A round looks only at the columns that changed in the round before, and their neighbours,
 * and only from the lowest change up to where their candies reach. It costs O(planes) words for each such slot.
 */
final class LargeEngine extends PlaneEngine {
    /** By slot: the candies that equal their right neighbour. Kept up to date between rounds. */
    private long[] sameAsRight = {};
    /** By slot: the candies to remove. All zero between rounds. */
    private long[] marks = {};
    /** By column: the words from this one up have been seen to be empty. */
    private int[] used = {};
    /** The columns that changed in the last round, in ascending order. */
    private int[] changed = {};

    private int changedCount;
    private int[] near = {};

    /** By column, after a margin of two: the first word that a new run can be in, if the column changed. */
    private int[] fresh = {};

    LargeEngine(Planes planes) {
        super(planes);
    }

    @Override
    PlaneEngine start() {
        sameAsRight = Planes.cleared(sameAsRight, planes.slots());
        marks = Planes.cleared(marks, planes.slots());
        if (used.length < planes.width) {
            used = new int[planes.width];
            changed = new int[planes.width];
            near = new int[planes.width + 5];
            fresh = new int[planes.width + 4];
        }
        Arrays.fill(fresh, 0, planes.width + 4, planes.words);
        Arrays.fill(used, 0, planes.width, planes.words);
        return super.start();
    }

    private void change(int first, int last) {
        for (changedCount = 0; first + changedCount <= last; changedCount++) {
            changed[changedCount] = first + changedCount;
            fresh[first + changedCount + 2] = 0;
        }
    }

    @Override
    void settle(int first, int last) {
        change(first, last);
        removed = 0;
        for (rounds = 0; ; rounds++) {
            SearchInterruptedException.throwIfInterrupted();
            for (int i = 0; i < changedCount; i++) {
                int column = changed[i];
                compare(column, fresh[column + 2], fresh[column + 1] > fresh[column + 2]);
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

    /** From a word up, compares a column with its right neighbour and perhaps its left, and marks its vertical runs. */
    private void compare(int column, int from, boolean leftToo) {
        long[] bits = planes.bits;
        int depth = planes.depth;
        int words = planes.words;
        int side = (words + 1) * depth;
        int first = planes.slot(column, 0);
        int top = first + Math.max(0, from - 1);
        long carry = 0;
        // The loop steps by a variable, so that C2 does not set it up as a long one.
        for (int slot = first + from, at = slot * depth, end = (first + used[column]) * depth;
                at < end;
                at += depth, slot++) {
            long p0 = bits[at];
            long p1 = bits[at + 1];
            long p2 = bits[at + 2];
            long p3 = bits[at + 3];
            long filled = p0 | p1 | p2 | p3;
            long left = leftToo ? Planes.differences(bits, at - side, p0, p1, p2, p3) : 0;
            long right = Planes.differences(bits, at + side, p0, p1, p2, p3);
            long vertical = Planes.steps(p0, p1, p2, p3);
            if (slot > first) {
                long below = Planes.differences(bits, at - depth, p0 << 63, p1 << 63, p2 << 63, p3 << 63);
                vertical = (vertical & -2) | (below >>> 63);
            }
            for (int p = at + 4; p < at + depth; p++) {
                long plane = bits[p];
                filled |= plane;
                left |= plane ^ bits[p - side];
                right |= plane ^ bits[p + side];
                vertical |= plane ^ ((plane << 1) | (bits[p - depth] >>> 63));
            }
            if (leftToo) {
                sameAsRight[slot - words - 1] = filled & ~left;
            }
            sameAsRight[slot] = filled & ~right;
            long sameAsBelow = filled & ~vertical;
            long tops = sameAsBelow & ((sameAsBelow << 1) | carry);
            marks[slot] = tops | (tops >>> 1) | (tops >>> 2);
            marks[slot - 1] |= (tops << 63) | (tops << 62);
            carry = sameAsBelow >>> 63;
            top = filled != 0 ? slot : top;
        }
        used[column] = top - first + 1;
    }

    /** Adds the horizontal runs within reach of a changed column to the marks, and removes all that is marked. */
    private void crush() {
        int nearCount = listNear();
        changedCount = 0;
        for (int i = 0; i < nearCount; i++) {
            long any = markAcross(near[i]);
            changed[changedCount] = near[i];
            changedCount += (int) ((any | -any) >>> 63);
        }
        for (int i = 0; i < nearCount; i++) {
            fresh[near[i] + 2] = planes.words;
        }
        for (int i = 0; i < changedCount; i++) {
            fall(changed[i]);
        }
    }

    /** Lists the columns within two of a changed one. It writes five and keeps the new ones, to spare a branch. */
    private int listNear() {
        int count = 0;
        int end = 0;
        for (int i = 0; i < changedCount; i++) {
            int first = Math.max(end, changed[i] - 2);
            end = Math.min(changed[i] + 3, width);
            for (int k = 0; k < 5; k++) {
                near[count + k] = first + k;
            }
            count += end - first;
        }
        return count;
    }

    /** Returns the column's words of marks, OR-ed together. */
    private long markAcross(int column) {
        int side = planes.words + 1;
        int slot = planes.slot(column, 0);
        int end = slot + used[column];
        long any = 0;
        slot += Math.min(
                Math.min(Math.min(fresh[column], fresh[column + 1]), fresh[column + 2]),
                Math.min(fresh[column + 3], fresh[column + 4]));
        for (; slot < end; slot++) {
            long left = sameAsRight[slot - side];
            long right = sameAsRight[slot];
            long marked =
                    marks[slot] | (left & (right | sameAsRight[slot - 2 * side])) | (right & sameAsRight[slot + side]);
            marks[slot] = marked;
            removed += Long.bitCount(marked);
            any |= marked;
        }
        return any;
    }

    private void dropFloating() {
        floating = false;
        for (int c = 0; c < width; c++) {
            for (int slot = planes.slot(c, 0); slot < planes.slot(c, used[c]); slot++) {
                marks[slot] = ~planes.filled(slot);
            }
            fall(c);
        }
        change(0, width - 1);
    }

    private void fall(int column) {
        journal.save(column);
        int lowest = planes.fall(planes.slot(column, 0), planes.slot(column, used[column]), marks);
        fresh[column + 2] = Math.max(0, lowest - 2) >>> 6;
    }

    @Override
    void undo() {
        super.undo();
        for (int i = 0; i < journal.size(); i++) {
            used[journal.column(i)] = planes.words;
            compare(journal.column(i), 0, true);
        }
    }
}
