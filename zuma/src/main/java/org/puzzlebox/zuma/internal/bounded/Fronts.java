package org.puzzlebox.zuma.internal.bounded;

import java.util.Arrays;

/**
 * The memory of {@link Groupings}: for each subproblem, its <em>front</em> of needs that no other need beats.
 *
 * <p>Each need is an entry that also records the choice and the two entries that it came from. A front is a range of
 * entries, packed into a {@code long}. Fronts are built on a stack, since one is built while others are open.
 */
final class Fronts {
    /** The front with no entry. */
    static final long NONE = 0;
    /** The front whose only entry, 0, needs nothing. */
    static final long FREE = 1;
    /** What {@link #find} returns for a subproblem that has to be solved. */
    static final long UNKNOWN = -1;

    /** The most entries, and the most table slots, that can be addressed. Together they take 44 MB. */
    static final int CAPACITY = 1 << 20;

    private final int capacity;

    /** The tables are full, so nothing can be concluded. */
    static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Three words an entry: its need; its choice; its left and right entries. */
    private long[] entries = new long[3 * 256];

    private int size;
    private long[] stack = new long[3 * 64];
    private int top;

    /** Two words a slot: the epoch and the key; the budget and the front. Slots of past epochs are free. */
    private long[] slots = new long[2 * 1024];

    private long epoch;
    private int used;

    Fronts(int capacity) {
        this.capacity = capacity;
    }

    void clear() {
        epoch = (epoch + 1) & ((1L << 23) - 1);
        if (epoch == 0) {
            Arrays.fill(slots, 0);
            epoch++;
        }
        used = 0;
        size = 1;
        top = 0;
    }

    static int first(long front) {
        return (int) (front >>> 21);
    }

    static int end(long front) {
        return first(front) + (int) (front & ((1 << 21) - 1));
    }

    long need(int entry) {
        return entries[3 * entry];
    }

    int choice(int entry) {
        return (int) entries[3 * entry + 1];
    }

    int left(int entry) {
        return (int) (entries[3 * entry + 2] >>> 32);
    }

    int right(int entry) {
        return (int) entries[3 * entry + 2];
    }

    /** Returns the front that was stored under a key of 40 bits for this budget or a larger one. */
    long find(long key, int budget) {
        int slot = slotOf(key);
        boolean known = slots[slot] >>> 40 == epoch && slots[slot + 1] >>> 42 >= budget;
        return known ? slots[slot + 1] & ((1L << 42) - 1) : UNKNOWN;
    }

    private int slotOf(long key) {
        int mask = slots.length - 2;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        while (slots[slot] >>> 40 == epoch && slots[slot] != ((epoch << 40) | key)) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    /** Starts a front, and returns the mark by which the other methods know it. */
    int open() {
        return top;
    }

    /** Adds a need to the open front unless one there is as good, and drops those that it beats. */
    void offer(int mark, Needs needs, long need, int choice, int left, int right) {
        if (covers(mark, needs, need)) {
            return;
        }
        for (int i = top - 3; i >= mark; i -= 3) {
            if (needs.atMost(need, stack[i])) {
                top -= 3;
                System.arraycopy(stack, top, stack, i, 3);
            }
        }
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top++] = need;
        stack[top++] = choice;
        stack[top++] = ((long) left << 32) | right;
    }

    /** Returns whether the open front has a need that is as good as this one. */
    boolean covers(int mark, Needs needs, long need) {
        for (int i = mark; i < top; i += 3) {
            if (needs.atMost(stack[i], need)) {
                return true;
            }
        }
        return false;
    }

    /** Ends the open front, and stores it. */
    long close(int mark, long key, int budget) {
        int count = (top - mark) / 3;
        if (size + count > capacity) {
            throw new Full();
        } else if (3 * (size + count) > entries.length) {
            entries = Arrays.copyOf(entries, 3 * Math.min(capacity, 2 * (size + count)));
        }
        System.arraycopy(stack, mark, entries, 3 * size, top - mark);
        long front = count == 0 ? NONE : ((long) size << 21) | count;
        size += count;
        top = mark;
        if (3 * ++used > slots.length) {
            grow();
        }
        int slot = slotOf(key);
        slots[slot] = (epoch << 40) | key;
        slots[slot + 1] = ((long) budget << 42) | front;
        return front;
    }

    private void grow() {
        if (slots.length >= 2 * capacity) {
            throw new Full();
        }
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int i = 0; i < old.length; i += 2) {
            if (old[i] >>> 40 == epoch) {
                System.arraycopy(old, i, slots, slotOf(old[i] & ((1L << 40) - 1)), 2);
            }
        }
    }
}
