package org.puzzlebox.candycrush.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Grids;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.text.Cells;
import org.puzzlebox.text.LayoutReader;

/** Reads Candy Crush boards: nested lists, or rows of separated numbers with a blank line between boards. */
final class CandyReader extends LayoutReader<CandyBoard> {
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern HEADING = Pattern.compile("(?i)\\W*(board|level|grid|puzzle|case)\\b.*");
    private static final Pattern BARE = Pattern.compile("[\\h,;\"]*");

    /** Stands for an empty field, until it is known whether that is a cell or only padding. */
    private static final int EMPTY = -1;

    /** Whether the last line was a spreadsheet's empty row. */
    private boolean afterBareRow;

    CandyReader(TextInput input) {
        super(input);
    }

    static CandyBoard oneLine(String line) {
        if (!line.strip().matches("(?s)\\[\\s*\\[\\s*[^\\[\\s].*")) {
            throw new BoardFormatException(
                    "expected a board such as [[1,2],[3,4]], but found " + Printable.quote(line));
        }
        try {
            return new CandyReader(TextInput.of(line)).next().orElseThrow();
        } catch (BoardFormatException e) {
            throw new BoardFormatException(e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected CandyBoard parse(String text) {
        return oneLine(text);
    }

    @Override
    protected CandyBoard parse(int[][] rows) {
        return Shared.adopt(rows);
    }

    @Override
    protected boolean read(String first) throws IOException {
        var unused = input.readLine();
        boolean bareAbove = afterBareRow;
        afterBareRow = BARE.matcher(first).matches();
        if (afterBareRow) {
            return true;
        } else if (isTitle(first)) {
            return false;
        }
        List<int[]> rows = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        BoardFormatException fault = null;
        for (String line = first; line != null; line = nextRow()) {
            try {
                if (fault == null) {
                    rows.add(row(line, rows.size() + 1));
                    lines.add(input.line());
                }
            } catch (BoardFormatException e) {
                fault = e.orAt(input.line());
            }
        }
        boolean besideBareRow = bareAbove || input.peekLine(TextInput.MAX_LINE).matches("\\h*[,;\t][\\h,;\"]*");
        BoardFormatException found = fault;
        add(() -> {
            if (found != null) {
                throw found;
            }
            return board(rows, lines, besideBareRow);
        });
        return true;
    }

    /** Takes words for a title only where they can't be a row with a slip in it, which would be lost. */
    private boolean isTitle(String line) throws IOException {
        List<String> fields = fields(line.replace('"', ' '));
        long numbers =
                fields.stream().filter(field -> field.matches("[-+]?[\\d.]+")).count();
        if (numbers == 0) {
            return WORD.matcher(line).find() || Cells.areColumnLetters(fields);
        }
        boolean mostlyWords = CharMatcher.anyOf(",;\t").matchesNoneOf(line) && 2 * numbers <= fields.size();
        return WORD.matcher(fields.get(0)).find()
                && (mostlyWords
                        || fields(input.peekLine(TextInput.MAX_LINE).replace('"', ' '))
                                        .size()
                                != fields.size());
    }

    private @Nullable String nextRow() throws IOException {
        while (isComment(input.peekLine(TextInput.MAX_LINE))) {
            input.skipLine();
        }
        String line = peekRow();
        return line == null
                        || BARE.matcher(line).matches()
                        || HEADING.matcher(line).matches()
                ? null
                : input.readLine();
    }

    /** One kind of separator counts in a row, so that {@code 1,000} and {@code 1 2; 3 4} are not taken apart. */
    private static List<String> fields(String line) {
        List<String> cells = Cells.split(line);
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        return filled.size() == 1 && CharMatcher.whitespace().matchesAnyOf(filled.get(0))
                ? Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(filled.get(0))
                : cells;
    }

    private static int[] row(String line, int number) {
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
            row[c] = fields.get(c).isEmpty() ? EMPTY : Cells.wholeNumber(fields.get(c));
            if (row[c] < 0 && !fields.get(c).isEmpty()) {
                throw Grids.badCell(number, fields.get(c));
            }
        }
        return row;
    }

    /** An empty field is an empty cell, but columns at the edges that have nothing else are only padding. */
    private static CandyBoard board(List<int[]> rows, List<Long> lines, boolean besideBareRow) {
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (int[] row : rows) {
            for (int c = 0; c < row.length; c++) {
                from = row[c] == EMPTY ? from : Math.min(from, c);
                to = row[c] == EMPTY ? to : Math.max(to, c + 1);
            }
        }
        int[][] cells = new int[rows.size()][];
        for (int r = 0; r < cells.length; r++) {
            int[] row = rows.get(r);
            try {
                Grids.checkWidth(r + 1, Math.min(row.length, to) - from, Math.min(rows.get(0).length, to) - from);
                cells[r] = Arrays.copyOfRange(row, from, Math.min(row.length, to));
                if (besideBareRow && Ints.contains(cells[r], EMPTY)) {
                    throw new BoardFormatException(
                            "can't tell whether the empty row belongs to the board; write 0 in a cell of it if it does");
                }
            } catch (BoardFormatException e) {
                throw e.orAt(lines.get(r));
            }
            int[] kept = cells[r];
            Arrays.setAll(kept, c -> Math.max(0, kept[c]));
        }
        return Shared.adopt(cells);
    }
}
