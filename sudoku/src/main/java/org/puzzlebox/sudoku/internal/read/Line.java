package org.puzzlebox.sudoku.internal.read;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.text.Cells;
import org.puzzlebox.text.Prose;

/**
 * What one line of a Sudoku file is, judged by itself.
 *
 * @param cells as {@link Notation} has them
 * @param fault why the line, which holds cells of some kind, can't be used; or empty
 */
record Line(Kind kind, List<Integer> cells, String fault) {
    enum Kind {
        BLANK,
        /** Part of a frame. With {@code -} for a blank, it may also be an empty row, whose cells it has. */
        RULE,
        /** A title, a header or a footer. */
        WORDS,
        /** Cells that may be one row. Sixteen or thirty-six of them may also be a whole grid. */
        ROW,
        /** So many cells that they are meant as a whole grid. */
        GRID
    }

    static final String PENCIL_MARKS = "these are pencil marks (candidates), which can't be read: give only the clues";

    private static final int MAX_ROW = 30;
    private static final CharMatcher WALLS = CharMatcher.anyOf("|!").or(CharMatcher.inRange('\u2500', '\u257F'));
    private static final CharMatcher GAPS = CharMatcher.whitespace().or(WALLS).or(CharMatcher.anyOf(",;\"'[]{}()"));
    private static final CharMatcher FIELD_ENDS = GAPS.or(CharMatcher.anyOf(":#=/"));
    private static final Pattern RULE =
            Pattern.compile("(?=.*([-=]{2}|[\\u2500\\u2501\\u2550]))[-=+*|!.:'\\h\\u2500-\\u257F]+|\\h*[-+][-+\\h]*");
    private static final Pattern WORD =
            Pattern.compile("(?![xX]+(?!\\p{L}))\\p{L}{2}|\\d{4}-\\d\\d-\\d\\d|\\d/\\d\\d?/\\d");

    /** A few digits far apart are a row whose blanks are spaces, and no title. */
    private static final Pattern SPARSE = Pattern.compile("[1-9 ]*[1-9]  +[1-9][1-9 ]*");

    /** HoDoKu's library format: a technique, candidates, the grid with a plus before each digit played, eliminations. */
    private static final Pattern HODOKU = Pattern.compile(":[^:]*:[^:]*:([^:]*):([^:]*).*");

    static Line of(String text) {
        if (CharMatcher.whitespace().matchesAllOf(text) && text.indexOf('\t') < 0) {
            return new Line(Kind.BLANK, List.of(), "");
        }
        Matcher saved = HODOKU.matcher(text);
        if (saved.matches() && saved.group(1).length() > MAX_ROW) {
            return new Line(
                    Kind.GRID,
                    symbols(saved.group(1).replace("+", "")),
                    saved.group(2).isBlank() ? "" : PENCIL_MARKS);
        }
        List<String> tokens = Splitter.on(GAPS).omitEmptyStrings().splitToList(text);
        if (RULE.matcher(text).matches()) {
            return new Line(Kind.RULE, symbols(String.join("", tokens)), "");
        }
        Line beside = besideText(text);
        if (beside != null) {
            return beside;
        }
        if (Prose.isProse(text) && !isLettered(tokens)) {
            return new Line(Kind.WORDS, List.of(), "");
        }
        List<String> fields = fields(text, tokens);
        List<Integer> cells = fields == null
                ? symbols(String.join("", tokens))
                : fields.stream().map(Notation::cell).toList();
        if (tokens.isEmpty() && cells.size() < 4) {
            return new Line(Kind.BLANK, List.of(), "");
        } else if ((cells.size() < 4 && !SPARSE.matcher(text).matches()) || isWords(text, tokens, cells)) {
            return new Line(Kind.WORDS, List.of(), "");
        } else if (tokens.size() == 9
                && tokens.stream().allMatch(Line::isMarks)
                && tokens.stream().filter(token -> token.length() > 1).count() > 1) {
            return new Line(Kind.ROW, Collections.nCopies(9, Notation.EMPTY), PENCIL_MARKS);
        }
        boolean whole = cells.size() > MAX_ROW
                && cells.size() != 36
                && (fields == null || Shape.ofCells(cells.size()).isPresent());
        return new Line(whole ? Kind.GRID : Kind.ROW, cells, "");
    }

    /** Finds a grid that is one long field: the one with blanks, where its solution stands beside it. */
    private static @Nullable Line besideText(String text) {
        List<String> fields = Splitter.on(FIELD_ENDS).omitEmptyStrings().splitToList(text);
        int longest = fields.stream().mapToInt(String::length).max().orElse(0);
        List<String> grids =
                fields.stream().filter(field -> isGrid(field, longest)).toList();
        List<String> puzzles = grids.stream()
                .filter(grid -> !isFull(grid, grids.size() > 1))
                .distinct()
                .toList();
        if (grids.isEmpty() || (fields.size() == 1 && longest <= 36)) {
            return null;
        }
        return new Line(
                Kind.GRID,
                symbols((puzzles.isEmpty() ? grids : puzzles).get(0)),
                puzzles.size() > 1
                        ? "the line holds " + puzzles.size() + " puzzles; put each on a line of its own"
                        : "");
    }

    /** A hash or an id can be long too, but it is full of letters, or not half as long as the grid that it names. */
    private static boolean isGrid(String field, int longest) {
        if (field.length() <= MAX_ROW || 2 * field.length() <= longest) {
            return longest <= MAX_ROW && field.matches("[0-4._*xX]{16}");
        }
        long letters = field.chars()
                .filter(c -> Character.isLetter(c) && c != 'x' && c != 'X')
                .count();
        return field.length() >= 81 || 2 * letters < field.length();
    }

    /** Beside another grid, a 16x16 with sixteen zeros is a solution in hex. */
    private static boolean isFull(String grid, boolean besideAnother) {
        boolean hex = grid.length() == 256
                && grid.matches("\\w*")
                && CharMatcher.is('0').countIn(grid) == 16;
        return grid.matches("[1-9A-WYa-wy]*") || (hex && besideAnother);
    }

    /** Returns the cells if each stands by itself, in a spreadsheet, a frame or between spaces; or else null. */
    private static @Nullable List<String> fields(String text, List<String> tokens) {
        List<String> fields;
        try {
            fields = Lists.transform(Cells.split(text), GAPS::trimFrom);
        } catch (BoardFormatException e) {
            fields = List.of();
        }
        if (fields.size() >= 4
                && fields.stream()
                                .filter(field -> Notation.cell(field) == Notation.JUNK)
                                .count()
                        <= (isWhole(fields.size()) ? 1 : 0)
                && fields.stream().noneMatch(field -> field.matches("[\\d.]{3,}") && !field.contains(".0"))) {
            // An empty field is an empty cell, but a delimiter at the end of a full row is none.
            boolean padded = fields.get(fields.size() - 1).isEmpty()
                    && !isWhole(fields.size())
                    && (isWhole(fields.size() - 1) || fields.size() > MAX_ROW);
            return fields.subList(0, fields.size() - (padded ? 1 : 0));
        }
        List<String> framed = inFrame(text.strip());
        if (framed.size() > tokens.stream().mapToInt(String::length).sum()) {
            return framed;
        }
        boolean numbers = tokens.stream().allMatch(token -> Notation.cell(token) != Notation.JUNK)
                && (tokens.stream().anyMatch(token -> token.matches("-1.*|.*e[-+].*"))
                        || (tokens.size() >= 9
                                && tokens.stream()
                                        .allMatch(token -> token.length() <= 2 || token.matches("\\d+\\.0+"))));
        return numbers ? tokens : null;
    }

    /** Between the walls of a frame, each cell has its own place, so a space can be a blank. */
    private static List<String> inFrame(String text) {
        List<String> parts = Splitter.on(WALLS).splitToList(text);
        if (parts.size() < 4
                || !parts.get(0).isEmpty()
                || !parts.get(parts.size() - 1).isEmpty()) {
            return List.of();
        }
        List<String> boxes = parts.subList(1, parts.size() - 1);
        int width = boxes.get(0).length();
        if (Shape.ofSize(boxes.size()).isPresent()
                && boxes.stream().allMatch(box -> Notation.cell(box.strip()) != Notation.JUNK && box.length() <= 5)) {
            return Lists.transform(boxes, String::strip);
        }
        return Shape.ALL.stream()
                .filter(shape ->
                        shape.boxHeight() == boxes.size() && boxes.stream().allMatch(box -> box.length() == width))
                .map(Shape::boxWidth)
                .filter(cells -> width == cells || width == 2 * cells + 1 || width == 3 * cells)
                .findFirst()
                .map(cells -> boxes.stream()
                        .flatMap(box -> IntStream.range(0, cells)
                                .mapToObj(i -> box.substring(
                                                i * (width / cells), i == cells - 1 ? width : (i + 1) * (width / cells))
                                        .strip()))
                        .toList())
                .orElse(List.of());
    }

    /** A row of a grid in letters comes in single cells, or in groups of one length. */
    private static boolean isLettered(List<String> tokens) {
        return tokens.stream().allMatch(token -> Notation.cell(token) != Notation.JUNK)
                || (tokens.size() > 2
                        && tokens.stream().map(String::length).distinct().count() == 1);
    }

    /** A word among cells is a slip, and letters in one case may be a large grid's digits. */
    private static boolean isWords(String text, List<String> tokens, List<Integer> cells) {
        if (!WORD.matcher(text).find() || tokens.stream().allMatch(token -> Notation.cell(token) != Notation.JUNK)) {
            return cells.size() <= 12 && Cells.areColumnLetters(tokens);
        }
        boolean oneCase = text.equals(Ascii.toUpperCase(text)) || text.equals(Ascii.toLowerCase(text));
        boolean even = tokens.stream().map(String::length).distinct().count() == 1;
        long letters = cells.stream()
                .filter(cell -> cell > Notation.SYMBOL && Character.isLetter(cell - Notation.SYMBOL))
                .count();
        boolean digits = oneCase
                && (cells.size() >= 24
                        ? even || text.contains("..")
                        : cells.size() >= 11 && !text.matches("(?i).*[q-wyz].*"));
        boolean slip =
                (tokens.size() == 1 && 2 * letters <= cells.size() && letters > 0 && !text.matches("\\h*\\p{L}{3}.*"))
                        || (tokens.size() >= 3
                                && 3
                                                * tokens.stream()
                                                        .filter(token -> token.matches("\\d\\d?|\\p{Punct}"))
                                                        .count()
                                        >= 2L * tokens.size());
        return !digits && !slip;
    }

    /** Returns whether a cell lists its candidates: in order, or each in its own place among nine. */
    private static boolean isMarks(String token) {
        return token.matches("1?2?3?4?5?6?7?8?9?|(?=.*[1-9])[.01][.02][.03][.04][.05][.06][.07][.08][.09]");
    }

    private static boolean isWhole(int count) {
        return Shape.ofSize(count).or(() -> Shape.ofCells(count)).isPresent();
    }

    private static List<Integer> symbols(String text) {
        return text.chars().map(Notation::cell).boxed().toList();
    }

    /** Returns the grid of this one line. */
    Grid grid() {
        if (!fault.isEmpty()) {
            throw new BoardFormatException(fault);
        }
        return Notation.grid(Ints.toArray(cells));
    }

    /** Returns whether this row could be a whole grid of a smaller size. */
    boolean fitsSmallGrid() {
        int side = cells.size() == 16 ? 4 : 6;
        return side * side == cells.size()
                && cells.stream()
                        .allMatch(cell -> cell <= side
                                || (cell > Notation.SYMBOL
                                        && (!Character.isLetter(cell - Notation.SYMBOL)
                                                || Symbols.digit(cell - Notation.SYMBOL) == 0)));
    }

    /** Returns whether it is that for sure, since a row has no digit twice. */
    boolean isSmallGrid() {
        List<Integer> digits = cells.stream()
                .filter(cell -> cell > 0 && cell < Notation.SYMBOL)
                .toList();
        return fitsSmallGrid() && Set.copyOf(digits).size() < digits.size();
    }
}
