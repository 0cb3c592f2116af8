package org.puzzlebox.sudoku.internal.read;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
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

    /** A row, and whether it may be none: a spreadsheet's empty row, or a line of dashes. */
    private record Row(long number, Line line, boolean doubtful) {
        int width() {
            return line.cells().size();
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private int group;
    private int firstGroup;
    private int firstGap;
    private boolean uneven;

    /** Adds a row that came after so many blank lines. */
    void add(long number, Line line, boolean doubtful, int gap) {
        if (gap > 0) {
            firstGroup = firstGap == 0 ? group : firstGroup;
            firstGap = gap;
            group = 0;
        }
        uneven |= ++group > firstGroup && firstGap > 0;
        rows.add(new Row(number, line, doubtful));
    }

    /** Returns whether a row may still follow after so many blank lines. */
    boolean spans(int gap) {
        boolean even = firstGap == 0 || (gap <= firstGap && group == firstGroup);
        return gap == 0
                || (even
                        && Shape.ofSize(width())
                                .filter(shape -> group == 1 || group == shape.boxHeight())
                                .isPresent());
    }

    /** Returns how many rows are missing from the last grid. */
    int missing() {
        return Math.floorMod(-rows.size(), width());
    }

    int width() {
        return rows.get(0).width();
    }

    int height() {
        return rows.size();
    }

    /** Returns whether most lines so far could be small grids, and not rows of a large one. */
    boolean looksSmall() {
        return 2 * rows.stream().filter(row -> row.line.fitsSmallGrid()).count() >= rows.size();
    }

    /** Returns what makes each grid, or throws its fault. Throws itself if it can't be told where the grids start. */
    List<Supplier<Grid>> grids(boolean lineByLine) {
        if (lineByLine
                || (height() == 1
                        && width() > Shape.ALL.get(Shape.ALL.size() - 1).size())) {
            return rows.stream()
                    .<Supplier<Grid>>map(row -> () -> at(row, row.line::grid))
                    .toList();
        }
        Multiset<Integer> widths = TreeMultiset.create(Lists.transform(rows, Row::width));
        int size = Collections.max(widths.elementSet(), Comparator.comparingInt(widths::count));
        List<Row> kept = withoutPadding(size);
        if (kept.isEmpty()) {
            return List.of();
        }
        Row first = kept.stream()
                .filter(row -> !row.line.fault().isEmpty())
                .findFirst()
                .orElse(kept.get(0));
        Shape shape = Shape.ofSize(size).orElse(null);
        if (shape == null || !first.line.fault().isEmpty()) {
            throw new BoardFormatException(
                    first.number,
                    !first.line.fault().isEmpty()
                            ? first.line.fault()
                            : kept.size() == 1
                                    ? "found " + Plural.of(size, "cell")
                                            + ", but a 9x9 grid has 81 on one line, or 9 in each row"
                                    : "the rows have " + size + " cells, but the sizes are " + Shape.SIZES);
        } else if (kept.size() % size != 0 || uneven) {
            throw new BoardFormatException(
                    first.number,
                    "the grid that starts here has " + Plural.of(kept.size(), "row")
                            + (uneven ? " with blank lines at uneven places" : " of " + size + " cells")
                            + (kept.size() > size
                                    ? "; if these are several grids, one has a row too many or too few"
                                    : ""));
        }
        return Lists.partition(kept, size).stream()
                .<Supplier<Grid>>map(grid -> () -> grid(shape, grid))
                .toList();
    }

    private static Grid at(Row row, Supplier<Grid> grid) {
        try {
            return grid.get();
        } catch (BoardFormatException e) {
            throw e.orAt(row.number);
        }
    }

    private static Grid grid(Shape shape, List<Row> rows) {
        int size = shape.size();
        for (int r = 0; r < size; r++) {
            if (rows.get(r).width() != size) {
                throw new BoardFormatException(
                        rows.get(r).number,
                        "row " + (r + 1) + " has " + Plural.of(rows.get(r).width(), "cell")
                                + ", but the other rows have " + size);
            }
        }
        return Notation.grid(
                shape,
                rows.stream()
                        .flatMap(row -> row.line.cells().stream())
                        .mapToInt(cell -> cell)
                        .toArray(),
                cell -> new BoardFormatException(
                        rows.get(cell / size).number,
                        Notation.complaint("cell " + (cell % size + 1) + " of row " + (cell / size + 1), size)));
    }

    /** Drops the doubtful rows above, between and below grids, where only one reading is possible. */
    private List<Row> withoutPadding(int size) {
        List<Row> filled = rows.stream().filter(row -> !row.doubtful).toList();
        if (filled.size() == rows.size() || rows.size() == size) {
            return rows;
        }
        List<Row> kept = new ArrayList<>();
        for (int at = 0; at < rows.size(); ) {
            if (rows.get(at).doubtful) {
                at++;
                continue;
            }
            int end = Math.min(at + size, rows.size());
            boolean endsOpen = end - at < size || rows.get(end - 1).doubtful;
            if (endsOpen
                    && (at > 0
                            || end < filled.size()
                            || rows.subList(end, rows.size()).stream().anyMatch(row -> !row.doubtful))) {
                throw new BoardFormatException(
                        rows.get(at).number,
                        "can't tell which empty rows belong to the grid; write 0 in a cell of each that does");
            }
            kept.addAll(rows.subList(at, end));
            at = end;
        }
        return kept;
    }
}
