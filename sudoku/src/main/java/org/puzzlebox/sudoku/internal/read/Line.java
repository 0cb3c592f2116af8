package org.puzzlebox.sudoku.internal.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.internal.text.LayoutReader;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;

/**
 * What one line of a Sudoku file is, judged by itself.
 *
 * @param digits the cells of a grid or a row, with -1 for a symbol that is no digit
 */
record Line(Kind kind, List<Integer> digits) {
    enum Kind {
        BLANK,
        /** Part of a frame. */
        RULE,
        /** A title, a header or a rating. */
        PROSE,
        /** Cells, but few enough to be one row. Sixteen of them may also be a 4×4 grid. */
        ROW,
        /** So many cells that they are meant as a whole grid. */
        GRID
    }

    private static final int MAX_ROW = 30;
    private static final CharMatcher SPACE = CharMatcher.forPredicate(LayoutReader::isSpace);
    private static final CharMatcher BARS =
            SPACE.or(CharMatcher.anyOf("|!,;\"'[]")).or(CharMatcher.inRange('\u2500', '\u257F'));
    private static final CharMatcher FIELD_ENDS = BARS.or(CharMatcher.anyOf(":#=()/"));
    private static final Pattern RULE =
            Pattern.compile("(?=.*[-=\\u2500\\u2501\\u2550]{2})[-=+*|!.:'\\h\\u2500-\\u257F]+|\\h*[-+][-+\\h]*");
    private static final Pattern DELIMITER = Pattern.compile("[,;\t]");

    /** Throws {@link BoardFormatException} for a line that holds more than one grid, or a broken one beside others. */
    static Line of(String text) {
        if (SPACE.matchesAllOf(text) && text.indexOf('\t') < 0) {
            return new Line(Kind.BLANK, List.of());
        }
        if (RULE.matcher(text).matches()) {
            return new Line(Kind.RULE, List.of());
        }
        Optional<String> field = gridField(text);
        if (field.isPresent()) {
            return new Line(Kind.GRID, symbols(field.get()));
        }
        List<Integer> digits = cells(text);
        int size = digits.size() > MAX_ROW ? (int) Math.ceil(Math.sqrt(digits.size())) : digits.size();
        long strange = digits.stream()
                .filter(digit -> digit < 0 || digit > Math.max(size, 9))
                .count();
        if (digits.size() < 4 || strange > 1 || (strange == 1 && digits.size() < 6 && digits.contains(-1))) {
            return new Line(
                    digits.stream().allMatch(digit -> digit == 0) && LayoutReader.isEmptyRow(text)
                            ? Kind.BLANK
                            : Kind.PROSE,
                    List.of());
        }
        return new Line(digits.size() > MAX_ROW ? Kind.GRID : Kind.ROW, digits);
    }

    /** Returns whether this is a row or part of a frame. */
    boolean isPartOfGrid() {
        return kind == Kind.ROW || kind == Kind.RULE;
    }

    /** Returns the long field that is the puzzle: the one with blanks, where its solution stands beside it. */
    private static Optional<String> gridField(String text) {
        List<String> fields = Splitter.on(FIELD_ENDS)
                .splitToStream(text)
                .filter(field -> field.length() > MAX_ROW
                        && 5 * field.chars().filter(c -> Symbols.digit(c) < 0).count() < field.length())
                .toList();
        int longest = fields.stream().mapToInt(String::length).max().orElse(0);
        // A hash or an id can be long too, but not half as long as the grid that it names.
        List<String> grids =
                fields.stream().filter(field -> 2 * field.length() > longest).toList();
        List<String> puzzles = grids.stream()
                .filter(field -> symbols(field).contains(0))
                .distinct()
                .toList();
        if (puzzles.size() > 1) {
            throw new BoardFormatException(
                    "the line holds " + puzzles.size() + " puzzles; put each on a line of its own");
        }
        Optional<String> chosen =
                puzzles.stream().findFirst().or(() -> grids.stream().findFirst());
        if (chosen.isPresent() && longest < 81 && isWords(chosen.get())) {
            return Optional.empty();
        }
        return chosen.or(() -> smallGridField(text));
    }

    private static boolean isWords(String field) {
        return 2
                        * field.chars()
                                .filter(c -> Symbols.digit(c) < 0 || Symbols.digit(c) > 9)
                                .count()
                > field.length();
    }

    /** Finds a 4×4 grid with text beside it. Alone, it is left to look like a row. */
    private static Optional<String> smallGridField(String text) {
        List<String> fields = Splitter.on(FIELD_ENDS).omitEmptyStrings().splitToList(text);
        return fields.stream()
                .filter(field -> fields.size() > 1 && field.matches("[0-4._*xX]{16}"))
                .findFirst();
    }

    private static List<Integer> cells(String text) {
        Matcher delimiter = DELIMITER.matcher(text);
        if (delimiter.find()) {
            List<String> fields =
                    Splitter.on(delimiter.group()).trimResults(BARS).splitToList(text);
            if (isSpreadsheetRow(fields)) {
                return withoutPadding(fields);
            }
        }
        List<String> tokens = Splitter.on(BARS).omitEmptyStrings().splitToList(text);
        boolean numbers =
                tokens.size() >= 9 && tokens.stream().allMatch(token -> token.length() == 1 || number(token) >= 0);
        return numbers ? tokens.stream().map(Line::number).toList() : symbols(String.join("", tokens));
    }

    /** Beside digits, one field that is no cell is a slip to be named, and does not make the row a title. */
    private static boolean isSpreadsheetRow(List<String> fields) {
        long words = fields.stream()
                .filter(field -> field.length() > 1 && number(field) < 0)
                .count();
        long digits = fields.stream().filter(field -> number(field) > 0).count();
        return words == 0 ? fields.size() >= 4 : words == 1 && digits >= 2 && isWhole(fields.size());
    }

    /** An empty field is an empty cell, but a delimiter at the end of a full row is none. */
    private static List<Integer> withoutPadding(List<String> fields) {
        int count = fields.size();
        boolean padded = fields.get(count - 1).isEmpty() && !isWhole(count) && isWhole(count - 1);
        return fields.stream()
                .limit(padded ? count - 1 : count)
                .map(Line::number)
                .toList();
    }

    private static boolean isWhole(int count) {
        return Shape.ofSize(count).or(() -> Shape.ofCells(count)).isPresent();
    }

    /** Reads a cell that stands by itself: nothing, a symbol, or a number of two figures. */
    static int number(String field) {
        if (field.length() <= 1) {
            return field.isEmpty() ? 0 : Symbols.digit(field.charAt(0));
        }
        return field.matches("\\d\\d|\\d\\d?\\.0") ? (int) Double.parseDouble(field) : field.equals("..") ? 0 : -1;
    }

    private static List<Integer> symbols(String text) {
        return text.chars().map(Symbols::digit).boxed().toList();
    }

    /** Returns whether these sixteen cells could be a 4×4 grid. */
    boolean isSmallGrid() {
        return kind == Kind.ROW && digits.size() == 16 && digits.stream().allMatch(digit -> digit >= 0 && digit <= 4);
    }

    /** Returns the grid of these cells. */
    static Grid grid(List<Integer> digits) {
        Shape shape = Shape.ofCells(digits.size())
                .orElseThrow(() -> new BoardFormatException("the grid has " + Plural.of(digits.size(), "cell")
                        + ", but a 9x9 grid has 81 (and other sizes 16, 36, 144, 256 or 625)"));
        byte[] cells = new byte[digits.size()];
        for (int i = 0; i < cells.length; i++) {
            checkDigit(digits.get(i), "cell " + (i + 1), shape.size());
            cells[i] = digits.get(i).byteValue();
        }
        return Shared.adopt(shape, cells);
    }

    static void checkDigit(int digit, String cell, int size) {
        if (digit < 0 || digit > size) {
            throw new BoardFormatException(cell + " is neither a blank nor a digit from 1 to " + size);
        }
    }
}
