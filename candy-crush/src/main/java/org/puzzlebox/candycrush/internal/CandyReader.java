package org.puzzlebox.candycrush.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.puzzlebox.candycrush.internal.RowsOfCandies.fields;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.text.Cells;
import org.puzzlebox.text.LayoutReader;
import org.puzzlebox.text.Prose;

/** Reads Candy Crush boards: nested lists, or rows of separated numbers with a blank line between boards. */
final class CandyReader extends LayoutReader<CandyBoard> {
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern HEADING = Pattern.compile("(?i)\\W*(board|level|grid|puzzle|case)\\b.*");
    private static final CharMatcher DELIMITER = CharMatcher.anyOf(",;\t");
    private static final Pattern RULE = Pattern.compile("\\h*[-=*_]{3,}\\h*");

    /** A number, or what a program writes where one is missing. */
    private static final Pattern NUMBER = Pattern.compile("(?i)[-+]?[\\d.]+|na|nan|null|none|n/a");

    private static final Pattern BARE = Pattern.compile("[\\h,;\"]*");

    private static final Pattern TABLE_ROW = Pattern.compile("[\\d.\\h,;\"]+");

    /** A shorter part of a CSV file is as likely a piece of a board as a whole one. LeetCode's boards have this many. */
    private static final int FEWEST_ROWS = 3;

    /** The line of the last empty row of a spreadsheet that stood above a board, or 0. */
    private long emptyRow;

    /** The {@link #tableWidth} of the last board if a blank line ended it, and its last line. */
    private int widthAbove;

    private long lineAbove;

    CandyReader(TextInput input) {
        super(input);
    }

    static CandyBoard oneLine(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        CandyBoard plain = PlainList.parse(bytes, 0, bytes.length);
        if (plain != null) {
            return plain;
        } else if (!line.strip().matches("(?s)\\[\\s*\\[\\s*[^\\[\\s].*")) {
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
    protected @Nullable CandyBoard plain(byte[] bytes, int from, int to) {
        return PlainList.parse(bytes, from, to);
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
    protected int cell(String text) {
        return Cells.isEmpty(text) ? 0 : Cells.wholeNumber(text);
    }

    @Override
    protected boolean startsBoard(String comment) {
        return false;
    }

    @Override
    protected boolean read(String first) throws IOException {
        var unused = input.readLine();
        if (BARE.matcher(first).matches()) {
            emptyRow = input.line();
            return true;
        } else if (isTitle(first)) {
            return false;
        }
        RowsOfCandies rows = new RowsOfCandies();
        if (emptyRow > 0 && emptyRow == input.line() - 1) {
            rows.addEmpty(emptyRow);
        }
        long start = input.line();
        readRows(first, rows);
        int width = tableWidth(first);
        if (width > 0 && rows.height() < FEWEST_ROWS) {
            if (width == widthAbove && start == lineAbove + 2) {
                rows.refuse(blankLine(start - 1));
            }
            while (goesOnAfterBlankLine(width)) {
                input.skipLine();
                rows.refuse(blankLine(input.line()));
                readRows(requireNonNull(input.readLine()), rows);
            }
        }
        widthAbove = input.peekLine(TextInput.MAX_LINE).isBlank() ? width : 0;
        lineAbove = input.line();
        add(rows::board);
        return true;
    }

    private void readRows(String first, RowsOfCandies rows) throws IOException {
        for (String line = first; line != null; line = nextRow(rows.endsEmpty())) {
            if (BARE.matcher(line).matches()) {
                rows.addEmpty(input.line());
            } else {
                rows.add(input.line(), line);
            }
        }
    }

    /** Returns the number of fields in a row of CSV that holds only numbers, or 0 for any other line. */
    private static int tableWidth(String line) {
        return DELIMITER.matchesAnyOf(line) && TABLE_ROW.matcher(line).matches() ? DELIMITER.countIn(line) + 1 : 0;
    }

    private boolean goesOnAfterBlankLine(int width) throws IOException {
        List<String> lines = input.peekLines(2, line -> line.isBlank() || tableWidth(line) == width);
        return lines.size() == 2 && lines.get(0).isBlank() && !lines.get(1).isBlank();
    }

    private static BoardFormatException blankLine(long line) {
        return new BoardFormatException(
                line, "the blank line may be inside one board or between two: remove it, or put a # comment below it");
    }

    /** Takes words for a title only where they can't be a row with a slip in it, which would be lost. */
    private boolean isTitle(String line) throws IOException {
        String text = line.replace('"', ' ');
        List<String> fields = fields(text);
        long numbers = fields.stream().filter(NUMBER.asMatchPredicate()).count();
        if (numbers == 0) {
            return Prose.isProse(line)
                    || WORD.matcher(line).find()
                    || Cells.areColumnLetters(fields)
                    || RULE.matcher(line).matches();
        }
        boolean prose = Prose.isProse(line);
        boolean spaced = DELIMITER.matchesNoneOf(DELIMITER.trimTrailingFrom(text));
        if (!prose && !WORD.matcher(fields.get(0)).find()) {
            return false;
        }
        return (spaced && (prose || 2 * numbers <= fields.size()))
                || fields(input.peekLine(TextInput.MAX_LINE).replace('"', ' ')).size() != fields.size();
    }

    /** Reads the board's next row, if it has one. Below an empty row, words are the next board's title. */
    private @Nullable String nextRow(boolean belowEmptyRow) throws IOException {
        while (isComment(input.peekLine(TextInput.MAX_LINE))) {
            input.skipLine();
        }
        String line = peekRow();
        boolean ends = line == null
                || (line.isBlank() && line.indexOf('\t') < 0)
                || HEADING.matcher(line).matches()
                || (belowEmptyRow && WORD.matcher(line).find() && !line.matches(".*\\d.*"));
        return ends ? null : input.readLine();
    }
}
