package org.puzzlebox.candycrush.internal.bitboard;

import java.util.Arrays;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Refill;
import org.puzzlebox.candycrush.internal.board.Nibbles;
import org.puzzlebox.candycrush.internal.board.Shared;

/**
 * The engine for game-sized boards, in which a column is one word of {@link Nibbles}.
 *
 * <p>A mask has the lowest bit of a cell's four. A round costs O(columns) words.
 */
final class SmallEngine extends Engine {

    /** Empty columns on each side spare the loops their edge cases. */
    private static final int MARGIN = 3;

    private static final long CELLS = 0x1111_1111_1111_1111L;

    private final long[] columns = new long[Nibbles.MAX_WIDTH + 2 * MARGIN];
    private final long[] saved = new long[columns.length];
    private final long[] marks = new long[columns.length];
    /** Whether a candy may be above an empty cell. */
    private boolean floating;

    private boolean wasFloating;

    /** Returns false if the board does not fit. */
    boolean load(CandyBoard board) {
        long[] packed = Shared.packed(board);
        start(packed, 0, board.rows(), packed.length);
        return packed.length > 0;
    }

    /** Returns false if the rows do not fit. */
    boolean load(int[][] rows) {
        boolean fits = Nibbles.pack(rows, columns, MARGIN);
        start(columns, MARGIN, rows.length, fits ? rows[0].length : 0);
        return fits;
    }

    private void start(long[] source, int from, int boardHeight, int boardWidth) {
        height = boardHeight;
        width = boardWidth;
        columns[MARGIN + width] = columns[MARGIN + width + 1] = columns[MARGIN + width + 2] = 0;
        long gaps = 0;
        for (int c = 0; c < boardWidth; c++) {
            long column = source[from + c];
            columns[MARGIN + c] = column;
            long filled = nonZero(column);
            gaps |= (filled >>> 4) & ~filled;
        }
        floating = (gaps & CELLS) != 0;
    }

    @Override
    void store(int[][] rows) {
        Nibbles.unpack(columns, MARGIN, rows);
    }

    @Override
    CandyBoard board() {
        return Shared.adoptPacked(Arrays.copyOfRange(columns, MARGIN, MARGIN + width), height);
    }

    /** Sets the lowest bit of each cell that is not 0, and leaves anything in the others. */
    private static long nonZero(long cells) {
        long pairs = cells | (cells >>> 2);
        return pairs | (pairs >>> 1);
    }

    private static long filled(long column) {
        return nonZero(column) & CELLS;
    }

    @Override
    void settle(int first, int last) {
        rounds = 0;
        removed = 0;
        for (long hit = mark(MARGIN + first, MARGIN + last);
                hit != 0;
                hit = mark(Long.numberOfTrailingZeros(hit), 63 - Long.numberOfLeadingZeros(hit))) {
            rounds++;
            if (floating) {
                hit = dropFloating(hit);
                continue;
            }
            for (long rest = hit; rest != 0; rest &= rest - 1) {
                int c = Long.numberOfTrailingZeros(rest);
                removed += Long.bitCount(marks[c]);
                columns[c] = without(columns[c], marks[c]);
            }
        }
    }

    /** Marks the runs that reach into a range of columns, and returns a bit for each column with a mark. */
    private long mark(int first, int last) {
        long hit = 0;
        long runBefore = 0;
        long runAtLeft = 0;

        int end = Math.min(last + 3, MARGIN + width);
        for (int c = Math.max(first - 2, MARGIN); c < end; c++) {
            long column = columns[c];
            long filled = filled(column);
            long upright = filled & ~nonZero((column ^ (column >>> 4)) | (column ^ (column >>> 8)));
            long startsHere = filled & ~nonZero((column ^ columns[c + 1]) | (column ^ columns[c + 2]));
            long marked = upright | (upright << 4) | (upright << 8) | startsHere | runAtLeft | runBefore;
            marks[c] = marked;
            // A mask never has the sign bit, so its negative has it unless it is empty.
            hit = (hit >>> 1) | (-marked & Long.MIN_VALUE);
            runBefore = runAtLeft;
            runAtLeft = startsHere;
        }
        return hit >>> (Long.SIZE - end);
    }

    private long dropFloating(long hit) {
        floating = false;
        for (int c = MARGIN; c < MARGIN + width; c++) {
            long marked = ((hit >>> c) & 1) != 0 ? marks[c] : 0;
            removed += Long.bitCount(marked);
            columns[c] = without(columns[c], marked | (CELLS & ~filled(columns[c])));
        }
        return ((1L << width) - 1) << MARGIN;
    }

    /** Removes the cells of a mask, a stretch of neighbours at a time. */
    private static long without(long column, long cells) {
        for (long gone = (cells << 4) - cells; gone != 0; ) {
            long lowest = gone & -gone;
            long above = gone & (gone + lowest);
            // Only a stretch that is the whole word has a length of 64, and nothing is left of the column then.
            int length = Long.bitCount(gone ^ above);
            column = (column & (lowest - 1)) | (((column & ~(gone ^ above)) >>> length) & -lowest);
            gone = above >>> length;
        }
        return column;
    }

    @Override
    void play(int row, int column, boolean down) {
        System.arraycopy(columns, MARGIN, saved, MARGIN, width);
        wasFloating = floating;
        swap(row, column, down);
        settle(column, down ? column : column + 1);
    }

    /** Does the same on a full board, which is filled after each round. Each candy scores the number of its round. */
    int play(int row, int column, boolean down, Refill refill) {
        swap(row, column, down);
        int score = 0;
        long hit = mark(MARGIN + column, MARGIN + column + 1);
        for (int round = 1; hit != 0; round++) {
            for (long rest = hit; rest != 0; rest &= rest - 1) {
                int c = Long.numberOfTrailingZeros(rest);
                int gone = Long.bitCount(marks[c]);
                score += round * gone;
                columns[c] = without(columns[c], marks[c]);
                for (int level = height - gone; level < height; level++) {
                    columns[c] |= (long) refill.next(c - MARGIN) << (4 * level);
                }
            }
            hit = mark(Long.numberOfTrailingZeros(hit), 63 - Long.numberOfLeadingZeros(hit));
        }
        return score;
    }

    private void swap(int row, int column, boolean down) {
        int from = MARGIN + column;
        int to = down ? from : from + 1;
        int fromShift = 4 * (height - 1 - row);
        int toShift = down ? fromShift - 4 : fromShift;
        long difference = ((columns[from] >>> fromShift) ^ (columns[to] >>> toShift)) & 15;
        columns[from] ^= difference << fromShift;
        columns[to] ^= difference << toShift;
    }

    @Override
    void undo() {
        System.arraycopy(saved, MARGIN, columns, MARGIN, width);
        floating = wasFloating;
    }

    @Override
    boolean isEmpty(int row, int column) {
        return Nibbles.candy(columns[MARGIN + column], height - 1 - row) == 0;
    }

    @Override
    int words() {
        return 1;
    }

    @Override
    int levelOf(int word, int bit) {
        return bit >>> 2;
    }

    @Override
    long sameAs(int column, int word, int right, int up) {
        long own = columns[MARGIN + column];
        long other = columns[MARGIN + column + right];
        return filled(own) & ~filled(own ^ (up >= 0 ? other >>> (4 * up) : other << (-4 * up)));
    }
}
