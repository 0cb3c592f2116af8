package org.puzzlebox.candycrush.internal.bitboard;

import java.util.BitSet;

/** The columns of {@link Planes} as they were before a swap, so that undoing it costs only what it touched. */
final class Journal {
    private final BitSet saved = new BitSet();
    private int[] columns = {};
    private long[] contents = {};
    private int size;
    /** The words in a column, or 0 while nothing is recorded. */
    private int length;

    private boolean floating;

    void start(int width, int columnLength, boolean wasFloating) {
        if (columns.length < width || contents.length < width * columnLength) {
            columns = new int[width];
            contents = new long[width * columnLength];
        }
        saved.clear();
        size = 0;
        length = columnLength;
        floating = wasFloating;
    }

    void stop() {
        length = 0;
    }

    /** Records a column before its first change. */
    void save(int column, long[] bits, int from) {
        if (length > 0 && !saved.get(column)) {
            saved.set(column);
            System.arraycopy(bits, from, contents, size * length, length);
            columns[size++] = column;
        }
    }

    int size() {
        return size;
    }

    int column(int index) {
        return columns[index];
    }

    void restore(int index, long[] bits, int to) {
        System.arraycopy(contents, index * length, bits, to, length);
    }

    boolean wasFloating() {
        return floating;
    }
}
