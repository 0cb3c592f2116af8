package org.puzzlebox.candycrush.internal.board;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.TextOutput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.internal.text.EightBytes;

/**
 * Reads and writes the one-line form of a {@linkplain Nibbles packed} board whose candies are below 10.
 *
 * <p>The width then tells the place of every character, and a word of text holds four candies, each with the comma or
 * bracket behind it. So the columns are taken four at a time, and the last four may overlap those before.
 */
public final class SingleDigits {
    private static final int GROUP = 4;

    /** A value times this stands in the place of each of a word's candies. */
    private static final long EACH = 0x0001_0001_0001_0001L;

    /** The text {@code 0,0,0,0,} in the middle of a row, and {@code 0,0,0,0]} at its end. */
    private static final long MIDDLE = ('0' | (',' << 8)) * EACH;

    private static final long END = MIDDLE ^ ((long) (',' ^ ']') << 56);

    private static final long EIGHTS = 0x8888_8888_8888_8888L;

    private SingleDigits() {}

    /** Returns the board, or null if it is no such. The text is all but the first bracket, and ends in the last. */
    public static @Nullable CandyBoard read(byte[] text, int from, int to, int width) {
        int stride = 2 * width + 2;
        int height = (to - from) / stride;
        if (width < GROUP || to - from != height * stride || !Nibbles.fits(height, width, 0)) {
            return null;
        }
        long faults = text[from] ^ '[';
        for (int at = from + stride; at < to; at += stride) {
            faults |= (text[at - 1] ^ ',') | (text[at] ^ '[');
        }
        long[] columns = new long[width];
        for (int done = 0; done < width; done += GROUP) {
            faults |= readGroup(text, from, to, columns, Math.min(done, width - GROUP));
        }
        return faults == 0 ? Shared.adoptPacked(columns, height) : null;
    }

    /** Returns 0 if all characters were as they should be. */
    private static long readGroup(byte[] text, int from, int to, long[] columns, int first) {
        long zeros = first + GROUP == columns.length ? END : MIDDLE;
        long seen = 0;
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        for (int at = from + 1 + 2 * first; at < to; at += 2 * columns.length + 2) {
            long candies = EightBytes.get(text, at) ^ zeros;
            seen |= candies | (candies + 6 * EACH);
            a = (a << 4) | (candies & 15);
            b = (b << 4) | ((candies >>> 16) & 15);
            c = (c << 4) | ((candies >>> 32) & 15);
            d = (d << 4) | (candies >>> 48);
        }
        columns[first] = a;
        columns[first + 1] = b;
        columns[first + 2] = c;
        columns[first + 3] = d;
        return seen & ~(15 * EACH);
    }

    /** Writes any board's one-line form, and is quick about it if the board is such. */
    public static void write(CandyBoard board, TextOutput output) {
        long[] columns = Shared.packed(board);
        long tens = 0;
        for (long column : columns) {
            tens |= column & ((column << 1) | (column << 2)) & EIGHTS;
        }
        if (columns.length < GROUP || tens != 0) {
            output.append(board.toLine());
            return;
        }
        int stride = 2 * columns.length + 2;
        int from = output.extend(board.rows() * stride + 1) + 1;
        int to = output.size();
        byte[] text = output.array();
        for (int done = 0; done < columns.length; done += GROUP) {
            writeGroup(columns, Math.min(done, columns.length - GROUP), text, from, to);
        }
        for (int at = from; at < to; at += stride) {
            text[at - 1] = ',';
            text[at] = '[';
        }
        text[from - 1] = '[';
        text[to - 1] = ']';
    }

    private static void writeGroup(long[] columns, int first, byte[] text, int from, int to) {
        long zeros = first + GROUP == columns.length ? END : MIDDLE;
        int stride = 2 * columns.length + 2;
        long a = columns[first];
        long b = columns[first + 1];
        long c = columns[first + 2];
        long d = columns[first + 3];
        for (int at = to - stride + 1 + 2 * first; at > from; at -= stride) {
            EightBytes.set(text, at, zeros | (a & 15) | ((b & 15) << 16) | ((c & 15) << 32) | ((d & 15) << 48));
            a >>>= 4;
            b >>>= 4;
            c >>>= 4;
            d >>>= 4;
        }
    }
}
