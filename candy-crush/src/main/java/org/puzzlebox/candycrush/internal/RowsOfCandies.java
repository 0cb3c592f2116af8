package org.puzzlebox.candycrush.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Grids;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.text.Cells;

/**
 * The rows of one board, as lines of separated numbers.
 *
 * <p>An empty field is an empty cell. A whole row or column of them may also be a spreadsheet's margin, and a board has
 * no fixed size that would tell. So it is a margin only below or right of a board that has no other empty field, and
 * cells only on the left of a board that has no 0. Anywhere else it gets a message.
 */
final class RowsOfCandies {
    /** Stands for an empty field, until it is known whether that is a cell. */
    private static final int EMPTY = -1;

    private static final Pattern DIGITS = Pattern.compile("[\\h\"]*+(\\d{2,}+)[\\h\",;]*+");

    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and a board may have millions of cells.
    private record Row(long line, int[] cells) {}

    private final List<Row> rows = new ArrayList<>();
    private int height;
    private @Nullable BoardFormatException fault;

    /** The line of the first empty row below all rows so far, or 0. */
    private long emptyRow;

    /** The first row, for as long as every row is one run of several digits. */
    private @Nullable String digits;

    /** One kind of separator counts in a row, so that {@code 1,000} and {@code 1 2; 3 4} are not taken apart. */
    static List<String> fields(String line) {
        List<String> cells = Cells.split(line);
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        return filled.size() == 1 && CharMatcher.whitespace().matchesAnyOf(filled.get(0))
                ? Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(filled.get(0))
                : cells;
    }

    void addEmpty(long line) {
        emptyRow = emptyRow == 0 ? line : emptyRow;
    }

    /** Refuses the board for a fault that is not in a row, unless it has one already. */
    void refuse(BoardFormatException cause) {
        fault = fault == null ? cause : fault;
    }

    int height() {
        return height;
    }

    boolean endsEmpty() {
        return emptyRow > 0;
    }

    /** Adds a row. Its fault is kept for {@link #board}, so that the rest of the board can be read first. */
    void add(long line, String text) {
        height++;
        try {
            if (fault == null) {
                int[] cells = cells(text, rows.size() + 1);
                if (emptyRow > 0) {
                    throw emptyRow(rows.isEmpty() ? "a margin above it" : "a gap between two boards");
                }
                Matcher run = DIGITS.matcher(text);
                digits = !run.matches() ? null : rows.isEmpty() ? run.group(1) : digits;
                rows.add(new Row(line, cells));
            }
        } catch (BoardFormatException e) {
            fault = e.orAt(line);
        }
        emptyRow = 0;
    }

    private static int[] cells(String line, int number) {
        if (line.strip().startsWith("[")) {
            throw new BoardFormatException("a board is a list of rows, such as [[1,2],[3,4]]");
        }
        List<String> fields = fields(line);
        if (number > CandyBoard.MAX_SIDE
                || fields.size() - (fields.get(fields.size() - 1).isEmpty() ? 1 : 0) > CandyBoard.MAX_SIDE) {
            throw new BoardFormatException("a board has at most " + CandyBoard.MAX_SIDE + " rows and columns");
        }
        int[] row = new int[fields.size()];
        for (int c = 0; c < row.length; c++) {
            String field = fields.get(c);
            row[c] = field.isEmpty() ? EMPTY : Cells.isEmpty(field) ? 0 : Cells.wholeNumber(field);
            if (row[c] < 0 && !field.isEmpty()) {
                throw fields.size() == 1 && field.matches("\\d+")
                        ? digitsOrNumber(field)
                        : Grids.badCell(number, field);
            }
        }
        return row;
    }

    CandyBoard board() {
        if (fault != null) {
            throw fault;
        } else if (digits != null) {
            throw digitsOrNumber(digits).orAt(rows.get(0).line);
        }
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (Row row : rows) {
            for (int c = 0; c < row.cells.length; c++) {
                from = row.cells[c] == EMPTY ? from : Math.min(from, c);
                to = row.cells[c] == EMPTY ? to : Math.max(to, c + 1);
            }
        }
        int[][] cells = new int[rows.size()][];
        for (int r = 0; r < cells.length; r++) {
            int[] row = rows.get(r).cells;
            try {
                Grids.checkWidth(r + 1, Math.min(row.length, to), Math.min(rows.get(0).cells.length, to));
            } catch (BoardFormatException e) {
                throw e.orAt(rows.get(r).line);
            }
            cells[r] = Arrays.copyOf(row, to);
        }
        refuseMargins(cells, from > 0);
        for (int[] row : cells) {
            Arrays.setAll(row, c -> Math.max(0, row[c]));
        }
        return Shared.adopt(cells);
    }

    private void refuseMargins(int[][] cells, boolean emptyOnLeft) {
        if (!has(cells, EMPTY)) {
            return;
        } else if (emptyRow > 0) {
            throw emptyRow("a margin below it");
        }
        boolean emptyOnRight = rows.stream().allMatch(row -> row.cells.length > cells[0].length);
        if (emptyOnRight || (emptyOnLeft && has(cells, 0))) {
            throw new BoardFormatException(
                    rows.get(0).line,
                    "the empty " + (emptyOnRight ? "last" : "first")
                            + " column may be part of the board or a margin: write 0 in its cells, or remove it");
        }
    }

    private static boolean has(int[][] cells, int value) {
        return Arrays.stream(cells).flatMapToInt(Arrays::stream).anyMatch(cell -> cell == value);
    }

    private BoardFormatException emptyRow(String otherReading) {
        return new BoardFormatException(
                emptyRow,
                "the empty row may be part of the board or " + otherReading
                        + ": write 0 in its cells, or make it a blank line");
    }

    private static BoardFormatException digitsOrNumber(String digits) {
        return new BoardFormatException(Printable.quote(digits)
                + " may be one candy or a row of one-digit candies: put spaces between candies,"
                + " or write a column as a list, such as [[12],[34]]");
    }
}
