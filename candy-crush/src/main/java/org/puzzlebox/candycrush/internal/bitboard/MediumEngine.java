package org.puzzlebox.candycrush.internal.bitboard;

/**
 * The engine for up to 64×64 candies below 16: a column is one slot of four planes, and a set of columns is one word.
 *
 * <p>A round is one pass over the range of columns that changed. With constant strides and no lists, that is about
 * twice as fast as {@link LargeEngine}.
 */
final class MediumEngine extends PlaneEngine {
    /** From a column's planes to the next one's: its slot, and the empty one above. */
    private static final int STRIDE = 8;

    private final long[] marks = new long[Long.SIZE];

    MediumEngine(Planes planes) {
        super(planes);
    }

    boolean fits() {
        return planes.words == 1 && planes.depth == 4 && planes.width <= Long.SIZE;
    }

    private static int index(int column) {
        return (column + Planes.MARGIN) * STRIDE;
    }

    @Override
    void settle(int first, int last) {
        rounds = 0;
        removed = 0;
        for (long hit = mark(first, last);
                hit != 0;
                hit = mark(Long.numberOfTrailingZeros(hit), 63 - Long.numberOfLeadingZeros(hit))) {
            rounds++;
            for (long rest = hit; rest != 0; rest &= rest - 1) {
                int column = Long.numberOfTrailingZeros(rest);
                removed += Long.bitCount(marks[column]);
                remove(column, marks[column]);
            }
            if (floating) {
                floating = false;
                hit = -1L >>> -width;
                for (int column = 0; column < width; column++) {
                    remove(column, ~planes.filled(planes.slot(column, 0)));
                }
            }
        }
    }

    private void remove(int column, long cells) {
        journal.save(column);
        Planes.squeeze(planes.bits, index(column), cells);
    }

    /** Marks the runs that reach into a range of columns, and returns a bit for each column with a mark. */
    private long mark(int first, int last) {
        long[] bits = planes.bits;
        long hit = 0;
        long runBefore = 0;
        long runAtLeft = 0;
        int end = Math.min(last + 3, width);
        for (int column = Math.max(first - 2, 0); column < end; column++) {
            int at = index(column);
            long p0 = bits[at];
            long p1 = bits[at + 1];
            long p2 = bits[at + 2];
            long p3 = bits[at + 3];
            long filled = p0 | p1 | p2 | p3;
            long sameAsBelow = filled & ~Planes.steps(p0, p1, p2, p3);
            long tops = sameAsBelow & (sameAsBelow << 1);
            long startsHere = filled
                    & ~Planes.differences(bits, at + STRIDE, p0, p1, p2, p3)
                    & ~Planes.differences(bits, at + 2 * STRIDE, p0, p1, p2, p3);
            long marked = tops | (tops >>> 1) | (tops >>> 2) | startsHere | runAtLeft | runBefore;
            marks[column] = marked;
            hit = (hit >>> 1) | ((marked | -marked) & Long.MIN_VALUE);
            runBefore = runAtLeft;
            runAtLeft = startsHere;
        }
        return hit >>> -end;
    }
}
