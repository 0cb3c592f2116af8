package org.puzzlebox.text;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Grids;
import org.puzzlebox.internal.text.Printable;

/**
 * Reads a grid whose rows or columns are labelled, as pandas, R and spreadsheets export it.
 *
 * <p>Labels are a {@link Series}. They are dropped where the puzzle has boards of the shape inside them, and they can't
 * well be cells. Where both readings make a board, the grid gets a message.
 */
final class LabelledGrid<B extends Board> {
    /** The labels are judged by so many lines. */
    private static final int LOOKAHEAD = 40;

    private static final CharMatcher DELIMITER = CharMatcher.anyOf(",;\t");
    private static final Splitter SPACED =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf("|\""))).omitEmptyStrings();
    private static final Pattern NO_CELLS = Pattern.compile("[-=+|:,;\"\\h]*");
    private static final Pattern CORNER = Pattern.compile("(?i)|id|index|row|no\\.?");
    private static final Pattern WORDS = Pattern.compile("\\W*\\p{L}{2}.*");

    private final TextInput input;
    private final LayoutReader<B> layout;

    LabelledGrid(TextInput input, LayoutReader<B> layout) {
        this.input = input;
        this.layout = layout;
    }

    /** Reads the grid that starts with this line, or only its column labels. Returns false if it has no labels. */
    boolean read(String line) throws IOException {
        List<String> first = cells(line);
        List<String> names = withoutEmptyEnd(first);
        if (names.size() < 2 && first.size() < 3) {
            return false;
        } else if (Series.of(names) != null) {
            return readWithoutCorner(line, names)
                    || readWithColumnLabels(line, names)
                    || readWithRowLabels(line, first);
        }
        return readWithCorner(line, names) || readWithRowLabels(line, first);
    }

    /** Both kinds of label, with a corner above those of the rows. */
    private boolean readWithCorner(String line, List<String> names) throws IOException {
        if (names.size() < 2 || Cells.wholeNumber(names.get(0)) >= 0) {
            return false;
        }
        List<String> labels = names.subList(1, names.size());
        int width = labels.size();
        Series top = Series.of(labels);
        if ((top == null && !CORNER.matcher(names.get(0)).matches()) || !fits(width, width)) {
            return false;
        }
        List<List<String>> rows = peekRows(1);
        List<String> column = column(rows);
        Series left = seriesAtStart(column);
        if (top != null && left != null && arePlainlyLabels(top, width, column.size())) {
            readRows(line, left, width);
        } else if (!rows.isEmpty() && areNames(labels, rows.get(0))) {
            readRows(line, null, width);
        } else if (fits(column.size(), width)
                && ((top != null && top.isNumbers() && (top.isStriking(width) || (left != null && column.size() > 1)))
                        || (left != null && left.isStriking(left.countIn(column))))) {
            throw twoReadings("row and column", names);
        } else {
            return false;
        }
        return true;
    }

    /** R and a printed DataFrame leave out the corner, so that the rows have a cell more than the header. */
    private boolean readWithoutCorner(String line, List<String> names) throws IOException {
        int width = names.size();
        List<List<String>> rows = fits(width, width) ? peekRows(1) : List.of();
        Series left = seriesAtStart(column(rows));
        boolean labelled = left != null
                && arePlainlyLabels(requireNonNull(Series.of(names)), width, rows.size())
                && rows.get(0).size() > width
                && rows.stream().anyMatch(row -> withoutEmptyEnd(row).size() > width);
        if (labelled) {
            readRows(line, left, width);
        }
        return labelled;
    }

    /** Returns whether labels are names that can't be cells, above a row that has a cell for each. */
    private boolean areNames(List<String> labels, List<String> row) {
        return labels.size() > 1
                && labels.stream().allMatch(label -> layout.cell(label) < 0)
                && row.size() > labels.size()
                && areCells(row.subList(1, row.size()));
    }

    /** A small board's edges may count from 1 by chance. */
    private static boolean arePlainlyLabels(Series top, int width, int height) {
        return !top.equals(new Series("", 1)) || (height > 2 && width > 2);
    }

    /** Returns the series that a column starts with, or null. A label that is wrong further down is a slip. */
    private static @Nullable Series seriesAtStart(List<String> column) {
        Series series = column.isEmpty() ? null : Series.startedBy(column.get(0));
        return series != null && series.countIn(column) >= Math.min(3, column.size()) ? series : null;
    }

    private static List<String> column(List<List<String>> rows) {
        return Lists.transform(rows, row -> row.get(0));
    }

    private boolean readWithColumnLabels(String line, List<String> names) throws IOException {
        Series top = requireNonNull(Series.of(names));
        if (!fits(names.size(), names.size())) {
            return false;
        } else if (top.prefix().isEmpty()) {
            if (!top.isNumbers() || !top.isStriking(names.size()) || !isTable(line)) {
                return false;
            }
            int height = peekRows(1).size();
            if (!fits(height, names.size())) {
                return false;
            } else if (fits(height + 1, names.size()) || top.first() == 1) {
                throw twoReadings("row", names);
            }
        }
        input.skipLine();
        return true;
    }

    private boolean readWithRowLabels(String line, List<String> first) throws IOException {
        Series left = Series.startedBy(first.get(0));
        int width = first.size() - 1;
        if (left == null || !areCells(first.subList(1, first.size())) || !fits(width, width)) {
            return false;
        }
        List<String> two = input.peekLines(2, next -> continues(next, width));
        List<String> second = two.size() < 2 ? List.of() : cells(two.get(1));
        if (second.isEmpty() || !(left.isLabel(second.get(0), 1) || !hasCells(two.get(1)))) {
            return false; // Most grids need no longer look.
        }
        List<List<String>> rows = peekRows(0);
        List<String> column = column(rows);
        if (Series.of(column) == null || !fits(rows.size(), width)) {
            return false;
        }
        boolean padded = rows.stream().allMatch(row -> row.get(row.size() - 1).isEmpty());
        if (!areCells(column) || !(padded || fits(rows.size(), width + 1))) {
            readRows(null, left, width);
            return true;
        } else if (left.isStriking(rows.size()) && isTable(line)) {
            throw twoReadings("column", column);
        }
        return false;
    }

    /** Reads a header, if there is one, and rows that each start with a label: the next of a series, or else any. */
    private void readRows(@Nullable String header, @Nullable Series labels, int width) throws IOException {
        if (header != null) {
            input.skipLine();
        }
        List<int[]> rows = new ArrayList<>();
        for (String line; (line = layout.peekRow()) != null && continues(line, width) && !line.equals(header); ) {
            var unused = input.readLine();
            try {
                if (hasCells(line)) {
                    rows.add(row(cells(line), rows.size(), labels, width));
                }
            } catch (BoardFormatException e) {
                throw afterGrid(e.orAt(input.line()), width);
            }
        }
        if (rows.isEmpty()) {
            throw new BoardFormatException("no rows follow the labels of the columns");
        }
        layout.add(() -> layout.parse(rows.toArray(int[][]::new)));
    }

    private int[] row(List<String> cells, int index, @Nullable Series labels, int width) {
        if (index == NestedLists.MAX_SIDE) {
            throw new BoardFormatException("a board has at most " + index + " rows and columns");
        } else if (cells.isEmpty()) {
            throw new BoardFormatException("the quotes of this CSV row don't match");
        } else if (labels != null && !labels.isLabel(cells.get(0), index)) {
            throw new BoardFormatException("the rows are labelled, but row " + (index + 1) + " starts with "
                    + Printable.quote(cells.get(0)) + " and not with " + Printable.quote(labels.label(index)));
        }
        int found = Math.max(withoutEmptyEnd(cells).size(), Math.min(cells.size(), width + 1)) - 1;
        if (found != width) {
            throw new BoardFormatException(
                    "row " + (index + 1) + " should have " + width + " cells after its label, but has " + found);
        }
        int[] row = new int[width];
        for (int c = 0; c < width; c++) {
            row[c] = layout.cell(cells.get(c + 1));
            if (row[c] < 0) {
                throw Grids.badCell(index + 1, cells.get(c + 1));
            }
        }
        return row;
    }

    private BoardFormatException twoReadings(String where, List<String> labels) throws IOException {
        int width = cells(requireNonNull(input.readLine())).size();
        return afterGrid(
                new BoardFormatException(
                        input.line(),
                        "the first " + where + " may be labels or cells of the board ("
                                + Printable.quote(String.join(",", labels))
                                + "): remove labels, or write the board as a list of rows, such as [[1,2],[3,4]]"),
                width - 1);
    }

    /** Passes over the rest of a grid that has a fault. */
    private BoardFormatException afterGrid(BoardFormatException fault, int width) throws IOException {
        for (String line; (line = layout.peekRow()) != null && continues(line, width); ) {
            input.skipLine();
        }
        return fault;
    }

    /** Returns the cells of the grid's first rows, from so many lines ahead on. */
    private List<List<String>> peekRows(int from) throws IOException {
        int width = cells(input.peekLine(TextInput.MAX_LINE)).size() - 1;
        return input.peekLines(LOOKAHEAD, line -> continues(line, width)).stream()
                .skip(from)
                .filter(LabelledGrid::hasCells)
                .map(LabelledGrid::cells)
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** A grid ends at a blank line, or at words that are not a labelled row. */
    private static boolean continues(String line, int width) {
        return !line.isBlank()
                && Marks.listStart(line) < 0
                && !Marks.isLabel(line)
                && (!WORDS.matcher(line).matches()
                        || Marks.isComment(line)
                        || cells(line).size() > width);
    }

    private static boolean hasCells(String line) {
        return !NO_CELLS.matcher(line).matches() && !Marks.isComment(line);
    }

    private static boolean isTable(String line) {
        return DELIMITER.matchesAnyOf(line) || line.startsWith("|");
    }

    /** Splits a line of CSV, of a Markdown table, or of cells between spaces. Bad quotes leave no cells. */
    private static List<String> cells(String line) {
        try {
            if (DELIMITER.matchesAnyOf(line)) {
                return Cells.split(line);
            }
            List<String> spaced = SPACED.splitToList(line);
            String text = line.strip();
            boolean table = text.length() > 1 && text.startsWith("|") && text.endsWith("|");
            List<String> walled = table ? Cells.split(text.substring(1, text.length() - 1), '|') : List.of();
            return walled.size() >= spaced.size() ? walled : spaced;
        } catch (BoardFormatException e) {
            return List.of();
        }
    }

    private static List<String> withoutEmptyEnd(List<String> cells) {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return cells.subList(0, end);
    }

    private boolean areCells(List<String> cells) {
        return cells.stream().allMatch(cell -> layout.cell(cell) >= 0);
    }

    /** Returns whether the puzzle has boards of a shape. An empty one is tried, cut down so that this is quick. */
    private boolean fits(int height, int width) {
        if (height == 0 || width > NestedLists.MAX_SIDE) {
            return false;
        }
        try {
            return layout.parse(new int[Math.min(height, LOOKAHEAD)][Math.min(width, LOOKAHEAD)]) != null;
        } catch (BoardFormatException e) {
            return false;
        }
    }
}
