package org.puzzlebox.text;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;

/** A table's header, which says which column is which. */
record Columns(char delimiter, List<String> names, int board) {
    /** The names of the field that holds a board, in a table or a JSON object. */
    static final Pattern BOARD =
            Pattern.compile("puzzles?|quiz(zes)?|boards?|grids?|sudokus?|questions?|problems?|row");

    private static final Pattern COMPANION = Pattern.compile("solutions?|answers?|hands?");
    private static final Pattern KNOWN = Pattern.compile(
            BOARD + "|" + COMPANION + "|id|no|name|level|case|test|expected|output|result|steps|moves|notes?");
    private static final Pattern RULE = Pattern.compile("[|:\\h]*---[-|:\\h]*");
    private static final int LONGEST_HEADER = 1024;

    /** Returns the columns if a line may be a header. After the first board, one in capitals may be a board instead. */
    static @Nullable Columns ofHeader(String line, boolean started) {
        if (line.length() > LONGEST_HEADER
                || CharMatcher.anyOf("=:").matchesAnyOf(line)
                || (started && line.equals(Ascii.toUpperCase(line)))) {
            return null;
        }
        String lower = Ascii.toLowerCase(line);
        for (char delimiter : BOARD.matcher(lower).find() ? ",;\t| ".toCharArray() : new char[0]) {
            try {
                List<String> names = new Columns(delimiter, List.of(), 0)
                        .split(lower).stream().map(Cells::trim).toList();
                // A table may number its rows in a column called "row".
                int board = Iterables.indexOf(names, name -> BOARD.matcher(name).matches() && !name.equals("row"));
                board = board >= 0 ? board : names.indexOf("row");
                if (board >= 0
                        && names.size() > 1
                        && (delimiter != ' ' || (names.contains("hand") && !isSentence(names)))) {
                    return new Columns(delimiter, names, board);
                }
            } catch (BoardFormatException quotesDontFit) {
                // They may with another delimiter.
            }
        }
        return null;
    }

    /** Between spaces, a board and a hand may as well be two words of a sentence. */
    private static boolean isSentence(List<String> names) {
        return names.stream().filter(KNOWN.asMatchPredicate().negate()).anyMatch(Prose::hasCommonWord);
    }

    /** Returns whether these names are no mere title, whatever follows them. */
    boolean isCertain() {
        return names.stream().anyMatch(COMPANION.asMatchPredicate())
                && (delimiter != ' ' || names.stream().allMatch(KNOWN.asMatchPredicate()));
    }

    /** Returns whether a line is meant as a row of this table. */
    boolean holds(String line) {
        return line.indexOf(delimiter) >= 0;
    }

    /** Returns whether a line is the rule under a Markdown table's header. */
    boolean isRule(String line) {
        return delimiter == '|' && RULE.matcher(line).matches();
    }

    /** Returns a row's cells with the spaces around them, which may be blanks. */
    List<String> split(String line) {
        return Cells.splitWithSpaces(
                delimiter == ' ' ? CharMatcher.whitespace().trimAndCollapseFrom(line, ' ') : line, delimiter);
    }

    /** Reads a row. A quoted cell may go on over several lines, but an open quote never swallows the next row. */
    List<String> readRow(TextInput input, BiPredicate<Columns, String> isRow) throws IOException {
        StringBuilder row = new StringBuilder(requireNonNull(input.readLine()));
        long first = input.line();
        for (int more = 0; ; more++) {
            try {
                return split(row.toString());
            } catch (BoardFormatException e) {
                if (more == 100 || input.peek(0) < 0 || isRow.test(this, input.peekLine(TextInput.MAX_LINE))) {
                    throw e.orAt(first);
                }
                row.append('\n').append(input.readLine());
            }
        }
    }

    <B extends Board> B board(List<String> cells, LayoutReader<B> layout) {
        // R and pandas may give no name to the column that numbers the rows.
        boolean numbered =
                board == 0 && cells.size() == names.size() + 1 && cells.get(0).matches("\\h*\\d{1,7}\\h*");
        List<String> row = numbered ? cells.subList(1, cells.size()) : cells;
        if (board >= row.size() || Cells.trim(row.get(board)).isEmpty()) {
            throw new BoardFormatException("column " + (board + 1) + ", which the header gives to the board, is empty");
        }
        Function<String, @Nullable String> fields = name -> {
            int column = Math.max(names.indexOf(name), names.indexOf(name + "s"));
            return column >= 0 && column < row.size() ? Cells.trim(row.get(column)) : null;
        };
        String cell = row.get(board);
        try {
            return layout.parse(Cells.trim(cell), fields);
        } catch (BoardFormatException e) {
            if (Cells.trim(cell).equals(cell)) {
                throw e;
            }
            return layout.parse(cell, fields);
        }
    }
}
