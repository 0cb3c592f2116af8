package org.puzzlebox.sudoku.internal.read;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;

/**
 * Rows that follow each other, and so make one grid or several.
 *
 * <p>No grid is given out until the block has ended with a whole number of them, so a short grid never borrows a row.
 * Blank lines belong to a block only if they come evenly, after every row or after every band.
 */
final class Block {
    /** The most rows with nothing to tell where one grid ends. */
    static final int MAX_ROWS = 90_000;

    /** A row, and whether it is only delimiters: an empty row of a spreadsheet, in a grid or between two. */
    private record Row(long line, List<Integer> digits, boolean bare) {}

    private final List<Row> rows = new ArrayList<>();
    private int group;
    private int firstGroup;
    private int firstGap;
    private boolean uneven;

    /** Adds a row that came after so many blank lines. */
    void add(long line, List<Integer> digits, boolean bare, int gap) {
        if (gap > 0) {
            firstGroup = firstGap == 0 ? group : firstGroup;
            firstGap = gap;
            group = 0;
        }
        uneven |= ++group > firstGroup && firstGap > 0;
        rows.add(new Row(line, digits, bare));
    }

    /** Returns whether a row may still follow after so many blank lines. */
    boolean spans(int gap) {
        if (gap == 0) {
            return true;
        }
        boolean even = firstGap == 0 || (gap <= firstGap && group == firstGroup);
        return even
                && Shape.ofSize(width())
                        .filter(shape -> group == 1 || group == shape.boxHeight())
                        .isPresent();
    }

    /** Returns whether the rows so far are whole grids. */
    boolean isWhole() {
        return rows.size() % width() == 0;
    }

    int width() {
        return rows.get(0).digits().size();
    }

    int height() {
        return rows.size();
    }

    /** Returns the grids, or throws the first fault. */
    List<Grid> grids() {
        int size = commonWidth();
        List<Row> kept = withoutPadding(size);
        if (kept.isEmpty()) {
            return List.of();
        }
        for (int i = 0; i < kept.size(); i++) {
            check(kept.get(i), i % size + 1, size, kept.size());
        }
        if (kept.size() % size != 0 || uneven) {
            throw new BoardFormatException(
                    kept.get(0).line(),
                    "the grid that starts here has " + Plural.of(kept.size(), "row")
                            + (uneven ? " with blank lines at uneven places" : " of " + size + " cells")
                            + (kept.size() > size
                                    ? "; if these are several grids, one has a row too many or too few"
                                    : ""));
        }
        return Lists.partition(kept, size).stream()
                .map(grid -> Line.grid(
                        grid.stream().flatMap(row -> row.digits().stream()).toList()))
                .toList();
    }

    private int commonWidth() {
        Multiset<Integer> widths =
                TreeMultiset.create(Lists.transform(rows, row -> row.digits().size()));
        return Collections.max(widths.elementSet(), Comparator.comparingInt(widths::count));
    }

    /** Drops a spreadsheet's empty rows above, between and below grids, where only one reading is possible. */
    private List<Row> withoutPadding(int size) {
        List<Row> filled = rows.stream().filter(row -> !row.bare()).toList();
        if (filled.size() == rows.size() || rows.size() == size) {
            return rows;
        }
        List<Row> kept = new ArrayList<>();
        for (int at = 0; at < rows.size(); ) {
            if (rows.get(at).bare()) {
                at++;
                continue;
            }
            int end = Math.min(at + size, rows.size());
            boolean endsOpen = end - at < size || rows.get(end - 1).bare();
            if (endsOpen
                    && (at > 0
                            || end < filled.size()
                            || rows.subList(end, rows.size()).stream().anyMatch(row -> !row.bare()))) {
                throw new BoardFormatException(
                        rows.get(at).line(),
                        "can't tell which empty rows belong to the grid; write 0 in a cell of each that does");
            }
            kept.addAll(rows.subList(at, end));
            at = end;
        }
        return kept;
    }

    private static void check(Row row, int number, int size, int height) {
        try {
            if (Shape.ofSize(size).isEmpty()) {
                throw new BoardFormatException(
                        height == 1
                                ? "found " + Plural.of(size, "cell")
                                        + ", but a 9x9 grid has 81 on one line, or 9 in each row"
                                : "the rows have " + size + " cells, but the sizes are " + Shape.SIZES);
            }
            if (row.digits().size() != size) {
                throw new BoardFormatException("row " + number + " has "
                        + Plural.of(row.digits().size(), "cell") + ", but the other rows have " + size);
            }
            for (int c = 0; c < size; c++) {
                Line.checkDigit(row.digits().get(c), "cell " + (c + 1) + " of row " + number, size);
            }
        } catch (BoardFormatException e) {
            throw e.orAt(row.line());
        }
    }
}
