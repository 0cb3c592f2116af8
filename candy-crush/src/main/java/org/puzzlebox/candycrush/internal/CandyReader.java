package org.puzzlebox.candycrush.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Grids;
import org.puzzlebox.internal.text.JsonBoards;
import org.puzzlebox.internal.text.LayoutReader;
import org.puzzlebox.internal.text.Printable;

/** Reads Candy Crush boards: JSON, or rows of separated numbers with a blank line between boards. */
final class CandyReader extends LayoutReader<CandyBoard> {
    private static final Pattern DELIMITER = Pattern.compile(" *[,;\t] *");
    private static final Pattern SEPARATOR = Pattern.compile(DELIMITER + "|\\h+");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern HEADING = Pattern.compile("(?i)\\W*(board|level|grid|puzzle|case)\\b.*");
    private static final CharMatcher SPACE = CharMatcher.forPredicate(LayoutReader::isSpace);
    private static final CharMatcher PADDING = SPACE.or(CharMatcher.anyOf(",;"));
    private static final JsonBoards.Builder<CandyBoard> BUILDER = new JsonBoards.Builder<>() {
        @Override
        public CandyBoard ofText(String text) {
            return parse(text);
        }

        @Override
        public CandyBoard ofGrid(int[][] rows) {
            return Shared.adopt(rows);
        }

        @Override
        public int cell(String text) {
            return number(text);
        }
    };

    CandyReader(TextInput input) {
        super(input, BUILDER);
    }

    static CandyBoard parse(String line) {
        if (!line.strip().matches("(?s)\\[\\s*\\[\\s*[^\\[\\s].*")) {
            throw new BoardFormatException(
                    "expected a board such as [[1,2],[3,4]], but found " + Printable.quote(line));
        }
        try {
            return new JsonBoards<>(TextInput.of(line), BUILDER).next().orElseThrow();
        } catch (BoardFormatException e) {
            throw new BoardFormatException(e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected @Nullable CandyBoard readText() throws IOException {
        String first = requireNonNull(input.readLine());
        if (isEmptyRow(first)) {
            return null;
        }
        List<String> fields = fields(first);
        if (isTitle(first, fields)) {
            if (started() && !first.strip().endsWith(":") && !isFollowedByBoard(first)) {
                throw new BoardFormatException("expected a board, but found " + Printable.quote(first));
            }
            return null;
        }
        List<int[]> rows = new ArrayList<>();
        BoardFormatException fault = null;
        int height = 0;
        for (; fields != null; fields = nextRow()) {
            if (++height > CandyBoard.MAX_SIDE || fields.size() > CandyBoard.MAX_SIDE) {
                throw abandon(
                        new BoardFormatException("a board has at most " + CandyBoard.MAX_SIDE + " rows and columns"),
                        CandyReader::endsBoard);
            }
            try {
                if (fault == null) {
                    rows.add(row(fields, rows));
                }
            } catch (BoardFormatException e) {
                fault = e.orAt(input.line());
            }
        }
        if (fault != null) {
            throw fault;
        }
        return Shared.adopt(rows.toArray(int[][]::new));
    }

    /** A title stands above rows of numbers. Above JSON, only one that ends in a number, as "Board 2", is taken. */
    private boolean isFollowedByBoard(String title) throws IOException {
        String next = input.peekLine(256);
        return isJson(next)
                ? title.matches(".*\\d\\s*")
                : !isEmptyRow(next) && number(fields(next).get(0)) >= 0;
    }

    /** Takes words for a title only where they can't be a row with a slip in it, which would be lost. */
    private boolean isTitle(String line, List<String> words) throws IOException {
        List<String> cells = split(line, DELIMITER);
        List<String> fields = cells.size() > 1 ? cells : words;
        long numbers =
                fields.stream().filter(field -> field.matches("[-+]?[\\d.]+")).count();
        if (numbers == 0) {
            return fields.stream().anyMatch(field -> field.codePoints().anyMatch(Character::isLetter));
        }
        boolean mostlyWords = cells.size() == 1 && 2 * numbers <= fields.size();
        return WORD.matcher(fields.get(0)).find()
                && (mostlyWords || fields(input.peekLine(TextInput.MAX_LINE)).size() != fields.size());
    }

    private @Nullable List<String> nextRow() throws IOException {
        while (isComment(input.peekLine(256))) {
            input.skipLine();
        }
        return endsBoard(input.peekLine(TextInput.MAX_LINE)) ? null : fields(requireNonNull(input.readLine()));
    }

    private static boolean endsBoard(String line) {
        return isEmptyRow(line) || isJson(line) || HEADING.matcher(line).matches();
    }

    private static List<String> fields(String line) {
        return split(line, SEPARATOR);
    }

    private static List<String> split(String line, Pattern separator) {
        return Splitter.on(separator)
                .trimResults(SPACE.or(CharMatcher.is('"')))
                .splitToList(PADDING.trimTrailingFrom(SPACE.trimLeadingFrom(line)));
    }

    private static int[] row(List<String> fields, List<int[]> above) {
        int number = above.size() + 1;
        int[] row = new int[fields.size()];
        for (int c = 0; c < row.length; c++) {
            row[c] = number(fields.get(c));
            if (row[c] < 0) {
                throw fields.get(c).isEmpty()
                        ? new BoardFormatException(
                                "row " + number + " has a cell with nothing in it; write 0 for no candy")
                        : Grids.badCell(number, fields.get(c));
            }
        }
        Grids.checkWidth(number, row.length, above.isEmpty() ? row.length : above.get(0).length);
        return row;
    }

    /** Returns a negative number for anything but a non-negative int. Spreadsheets may add ".0". */
    private static int number(String field) {
        Integer value = Ints.tryParse(field.endsWith(".0") ? field.substring(0, field.length() - 2) : field);
        return value == null ? -1 : value;
    }
}
