package org.puzzlebox.candycrush.internal;

import java.util.ArrayList;
import org.puzzlebox.candycrush.CandyBoard;
import com.google.common.base.CharMatcher;
import java.util.List;
import org.puzzlebox.candycrush.internal.board.Nibbles;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.candycrush.internal.board.Shared;

/**
 * Reads a board as programs print it, such as {@code [[1,2],[3,4]]} or {@code [[1, 2], [3, 4]]}, in one pass.
 *
 * <p>It gives no messages. Any other line is left to the general reader, which is several times slower.
 */
final class PlainList {
    /** So many digits can't overflow. */
    private static final int MOST_DIGITS = 9;

    private PlainList() {}

    /** Returns the board, or null if the line is anything else. */
    static @Nullable CandyBoard parse(String line) {
        if (!line.startsWith("[[") || !line.endsWith("]]")) {
            return null;
        }
        CandyBoard small = ofSingleDigits(line);
        return small != null ? small : ofNumbers(line);
    }

    /** With one digit to a candy and no space, the first row tells the place of every character. */
    private static @Nullable CandyBoard ofSingleDigits(String line) {
        int width = (line.indexOf(']') - 1) / 2;
        int stride = 2 * width + 2;
        int height = line.length() / stride;
        if (width == 0 || line.length() != height * stride + 1 || !Nibbles.fits(height, width, 0)) {
            return null;
        }
        long[] columns = new long[width];
        boolean plain = true;
        for (int at = 1; at < line.length() && plain; at += stride) {
            plain = addRow(line, at, columns) && (line.charAt(at + stride - 1) == ',' || at + stride == line.length());
        }
        return plain ? Shared.adoptPacked(columns, height) : null;
    }

    /** Puts the row that starts at an index below the columns, and returns whether it is one of single digits. */
    private static boolean addRow(String line, int at, long[] columns) {
        char before = '[';
        for (int c = 0; c < columns.length; c++, at += 2) {
            int candy = line.charAt(at + 1) - '0';
            if (line.charAt(at) != before || candy < 0 || candy > 9) {
                return false;
            }
            columns[c] = (columns[c] << 4) | candy;
            before = ',';
        }
        return line.charAt(at) == ']';
    }

    private static @Nullable CandyBoard ofNumbers(String line) {
        List<int[]> rows = new ArrayList<>();
        int width = CharMatcher.is(',').countIn(line.substring(0, line.indexOf(']'))) + 1;
        for (int at = 1; width <= CandyBoard.MAX_SIDE && rows.size() < CandyBoard.MAX_SIDE; ) {
            int[] row = new int[width];
            rows.add(row);
            at = readRow(line, at, row);
            if (at == line.length() - 1) {
                return Shared.adopt(rows.toArray(new int[0][]));
            } else if (at < 0 || at == line.length() || line.charAt(at) != ',') {
                return null;
            }
            at += line.charAt(at + 1) == ' ' ? 2 : 1;
        }
        return null;
    }

    /** Returns the index after the row, or -1. The brackets at the end of the line stop every loop. */
    private static int readRow(String line, int at, int[] row) {
        for (int c = 0; c < row.length; c++) {
            if (line.charAt(at++) != (c == 0 ? '[' : ',')) {
                return -1;
            }
            at += line.charAt(at) == ' ' ? 1 : 0;
            int start = at;
            for (char digit; (digit = line.charAt(at)) >= '0' && digit <= '9'; at++) {
                row[c] = 10 * row[c] + digit - '0';
            }
            if (at == start || at - start > MOST_DIGITS || (at - start > 1 && line.charAt(start) == '0')) {
                return -1;
            }
        }
        return line.charAt(at) == ']' ? at + 1 : -1;
    }
}
