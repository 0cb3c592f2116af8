package org.puzzlebox.candycrush.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.candycrush.internal.board.SingleDigits;

/**
 * Reads a board as programs print it, such as {@code [[1,2],[3,4]]} or {@code [[1, 2], [3, 4]]}.
 *
 * <p>It gives no messages. Any other line is left to the general reader, which is many times slower.
 */
final class PlainList {
    /** So many digits can't overflow. */
    private static final int MOST_DIGITS = 9;

    private PlainList() {}

    /** Returns the board of the bytes from one index up to another, or null if they are anything else. */
    static @Nullable CandyBoard parse(byte[] text, int from, int to) {
        if (to - from < "[[0]]".length() || text[from] != '[' || text[to - 1] != ']') {
            return null;
        }
        // From here on, the last bracket stops every loop.
        int close = from;
        while (text[close] != ']') {
            close++;
        }
        CandyBoard small = SingleDigits.read(text, from + 1, to, (close - from - 1) / 2);
        if (small != null) {
            return small;
        }
        int width = 1;
        for (int at = from; at < close; at++) {
            width += text[at] == ',' ? 1 : 0;
        }
        return ofNumbers(text, from + 1, to, width);
    }

    private static @Nullable CandyBoard ofNumbers(byte[] text, int from, int to, int width) {
        List<int[]> rows = new ArrayList<>();
        for (int at = from; width <= CandyBoard.MAX_SIDE && rows.size() < CandyBoard.MAX_SIDE; ) {
            int[] row = new int[width];
            rows.add(row);
            at = readRow(text, at, row);
            if (at == to - 1) {
                return Shared.adopt(rows.toArray(new int[0][]));
            } else if (at < 0 || at == to || text[at] != ',') {
                return null;
            }
            at += text[at + 1] == ' ' ? 2 : 1;
        }
        return null;
    }

    /** Returns the index after the row, or -1. */
    private static int readRow(byte[] text, int at, int[] row) {
        for (int c = 0; c < row.length; c++) {
            if (text[at++] != (c == 0 ? '[' : ',')) {
                return -1;
            }
            at += text[at] == ' ' ? 1 : 0;
            int start = at;
            for (; text[at] >= '0' && text[at] <= '9'; at++) {
                row[c] = 10 * row[c] + text[at] - '0';
            }
            if (at == start || at - start > MOST_DIGITS || (at - start > 1 && text[start] == '0')) {
                return -1;
            }
        }
        return text[at] == ']' ? at + 1 : -1;
    }
}
