package org.puzzlebox.candycrush.internal.bitboard;

import java.util.BitSet;

/** The columns of {@link Planes} as they were before a swap, so that undoing it costs only what it touched. */
final class Journal {
    private final Planes planes;
    private final BitSet saved = new BitSet();
    private int[] columns = {};
    private long[] contents = {};
    private int size;
    /** The words in a column, or 0 while nothing is recorded. */
    private int length;

    Journal(Planes planes) {
        this.planes = planes;
    }

    void start() {
        length = planes.words * planes.depth;
        if (columns.length < planes.width || contents.length < planes.width * length) {
            columns = new int[planes.width];
            contents = new long[planes.width * length];
        }
        saved.clear();
        size = 0;
    }

    void stop() {
        length = 0;
    }

    /** Records a column before its first change. */
    void save(int column) {
        if (length > 0 && !saved.get(column)) {
            saved.set(column);
            System.arraycopy(planes.bits, planes.slot(column, 0) * planes.depth, contents, size * length, length);
            columns[size++] = column;
        }
    }

    int size() {
        return size;
    }

    int column(int index) {
        return columns[index];
    }

    void restore() {
        for (int i = 0; i < size; i++) {
            System.arraycopy(contents, i * length, planes.bits, planes.slot(columns[i], 0) * planes.depth, length);
        }
    }
}
