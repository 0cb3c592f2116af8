package org.puzzlebox.sudoku.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.text.LayoutReader;

/** Reads grids by the rules in docs/puzzles.md. */
public final class GridReader extends LayoutReader<Grid> {
    private static final Pattern SECTION = Pattern.compile("\\h*\\[([A-Za-z]+)]\\h*");

    /** A saved game follows its puzzle with the player's progress: SadMan's in sections, Simple Sudoku's as moves. */
    private static final Pattern PROGRESS = Pattern.compile("(?i)state|pencilmarks|colou?rs|solution");

    private static final Pattern MOVE = Pattern.compile("[IE]\\d{3,5}\\h*");
    private static final Pattern SPACED = Pattern.compile("[1-9A-P ]+");
    private static final CharMatcher DIGIT_OR_SPACE = CharMatcher.anyOf("123456789 ");
    private static final Pattern HASHED = Pattern.compile("(?=#+[1-9])[#1-9]{81}");
    private static final int DASH = Notation.cell('-');

    /** Inside a grid, a comment counts as part of its frame. */
    private static final Line COMMENT = new Line(Line.Kind.RULE, List.of(), "");

    private boolean inProgress;

    /** Whether the last line was a small grid, so that the next of its length is one too. */
    private boolean inList;

    /** The rows that the last grid lacked. If they come after a stray line, they are part of the same fault. */
    private int owed;

    /** Reads from the input's current position. */
    public GridReader(TextInput input) {
        super(input);
    }

    /** Reads the one grid in a text. */
    public static Grid only(String text) {
        Grid quick = text.length() == 81 ? usual(text, Shape.CLASSIC) : null;
        if (quick != null) {
            return quick;
        }
        try {
            GridReader reader = new GridReader(TextInput.of(text));
            Grid grid = reader.next()
                    .orElseThrow(() -> new BoardFormatException("found no grid in " + Printable.quote(text)));
            if (reader.next().isPresent()) {
                throw new BoardFormatException("the text holds more than one grid");
            }
            return grid;
        } catch (IOException e) {
            throw new BoardFormatException(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the grid of a text that has a character for each cell, or null unless they are its usual symbols. */
    private static @Nullable Grid usual(String text, Shape shape) {
        // A pair of surrogates becomes one byte.
        return usual(Arrays.copyOf(text.getBytes(ISO_8859_1), text.length()), 0, shape);
    }

    /** Does the same for the bytes from an index on. */
    private static @Nullable Grid usual(byte[] bytes, int from, Shape shape) {
        byte[] cells = new byte[shape.cells()];
        int size = shape.size();
        if (size == 9 && Symbols.readDecimal(bytes, from, cells)) {
            return Shared.adopt(shape, cells);
        }
        int faults = 0;
        for (int i = 0; i < cells.length; i++) {
            int digit = Symbols.digit(bytes[from + i] & 0xFF);
            faults |= digit | (size - digit);
            cells[i] = (byte) digit;
        }
        return faults < 0 ? null : Shared.adopt(shape, cells);
    }

    /** Takes 81 cells and perhaps a short remark, or the next of a list of small grids. */
    @Override
    protected @Nullable Grid plain(byte[] bytes, int from, int to) {
        int length = to - from;
        if (inProgress) {
            return null;
        } else if (length == 81 || (length > 81 && length < 81 + 40 && " ,;\t".indexOf(bytes[from + 81]) >= 0)) {
            return usual(bytes, from, Shape.CLASSIC);
        }
        return inList && (length == 16 || length == 36)
                ? usual(bytes, from, Shape.ALL.get(length == 16 ? 0 : 1))
                : null;
    }

    @Override
    protected Grid parse(String text) {
        Grid quick = text.length() == 81 ? usual(text, Shape.CLASSIC) : null;
        if (quick != null) {
            return quick;
        }
        Grid spaced = withSpaces(text);
        if (spaced != null) {
            return spaced;
        }
        Line line = Line.of(text);
        if (line.cells().isEmpty() || line.kind() == Line.Kind.RULE) {
            throw new BoardFormatException("expected a grid, but found " + Printable.quote(text));
        }
        return line.grid();
    }

    /** Returns the grid of a text that has a character for each cell and spaces for blanks, or else null. */
    private static @Nullable Grid withSpaces(String text) {
        Shape shape = Shape.ofCells(text.length()).orElse(null);
        Grid grid = shape == null || !SPACED.matcher(text).matches() ? null : usual(text.replace(' ', '.'), shape);
        String packed = text.replace(" ", "");
        Shape smaller = grid == null ? null : Shape.ofCells(packed.length()).orElse(null);
        if (smaller != null && packed.length() < text.length() && usual(packed, smaller) != null) {
            throw new BoardFormatException("the spaces may be blanks among " + text.length()
                    + " cells, or gaps between " + packed.length() + ": write . for a blank, or leave out the gaps");
        }
        return grid;
    }

    /** Reads a grid whose blanks are spaces: 81 characters on a line, or a row to a line. */
    private boolean readWithSpaces(String text) throws IOException {
        boolean oneLine = text.length() == 81 && DIGIT_OR_SPACE.matchesAllOf(text);
        List<String> rows = oneLine ? List.of(text) : input.peekLines(10, GridReader::isSpacedRow);
        int size = rows.size();
        if (rows.stream().noneMatch(row -> row.contains(" ")) || !(oneLine || isSquare(rows))) {
            return false;
        }
        for (int row = 0; row < size; row++) {
            input.skipLine();
        }
        add(() -> parse(rows.stream().map(row -> Strings.padEnd(row, size, ' ')).collect(joining())));
        return true;
    }

    private static boolean isSpacedRow(String row) {
        return !row.isEmpty() && row.length() <= 9 && DIGIT_OR_SPACE.matchesAllOf(row);
    }

    /** An editor may have cut the blanks off the ends of nine rows. Fewer such rows may be a small grid with gaps. */
    private static boolean isSquare(List<String> rows) {
        boolean cut = rows.size() == 9
                && rows.stream().noneMatch(String::isBlank)
                && rows.stream().anyMatch(row -> row.strip().contains("  "));
        return cut
                || (Shape.ofSize(rows.size()).isPresent()
                        && rows.stream().allMatch(row -> row.length() == rows.size()));
    }

    /** A number sign may be the blank of a grid on one line. */
    @Override
    protected boolean startsBoard(String comment) {
        return HASHED.matcher(comment).matches();
    }

    @Override
    protected Grid parse(int[][] rows) {
        Shape shape = Shape.ofSize(rows.length)
                .filter(square -> rows[0].length == rows.length)
                .orElseThrow(() -> new BoardFormatException("the grid has " + Plural.of(rows.length, "row") + " of "
                        + rows[0].length + ", but the sizes are " + Shape.SIZES));
        return Notation.grid(
                shape,
                Ints.concat(rows),
                cell -> new BoardFormatException(Notation.complaint(
                        "cell " + (cell % rows.length + 1) + " of row " + (cell / rows.length + 1), rows.length)));
    }

    @Override
    protected int cell(String text) {
        int cell = Notation.cell(text.strip());
        return cell == Notation.JUNK ? -1 : cell;
    }

    @Override
    protected boolean read(String text) throws IOException {
        if (!started() && text.matches("\\s*<[?!A-Za-z].*")) {
            addAll(new OpenSudoku(input));
            return true;
        } else if (!inProgress && readWithSpaces(text)) {
            return true;
        }
        var unused = input.readLine();
        Matcher section = SECTION.matcher(text);
        inProgress = section.matches() ? PROGRESS.matcher(section.group(1)).matches() : inProgress;
        if (inProgress || section.matches() || (started() && MOVE.matcher(text).matches())) {
            return true;
        }
        Line line = Line.of(text);
        if (line.kind() == Line.Kind.ROW && !line.isSmallGrid()) {
            return readBlock(text, line);
        } else if (line.kind() == Line.Kind.RULE && isDashRow(line, peekLine())) {
            return readBlock(text, line);
        } else if (line.kind() == Line.Kind.GRID || line.kind() == Line.Kind.ROW) {
            add(line::grid);
        }
        inList = line.isSmallGrid();
        return line.kind() != Line.Kind.WORDS;
    }

    /** Returns the next line, unless it is the end or something that no grid has. */
    private @Nullable Line peekLine() throws IOException {
        String text = peekRow();
        return text == null
                        || SECTION.matcher(text).matches()
                        || MOVE.matcher(text).matches()
                ? null
                : isComment(text) ? COMMENT : Line.of(text);
    }

    /** Beside a row whose blanks are dashes, a line of as many dashes is an empty row. */
    private static boolean isDashRow(Line rule, @Nullable Line beside) {
        return beside != null
                && beside.cells().contains(DASH)
                && beside.cells().size() == rule.cells().size()
                && Shape.ofSize(rule.cells().size()).isPresent()
                && rule.cells().stream().allMatch(cell -> cell == DASH);
    }

    private boolean readBlock(String firstText, Line first) throws IOException {
        Block block = new Block();
        block.add(input.line(), first, isDoubtful(firstText, first), 0);
        boolean listed = inList && first.cells().size() == (first.cells().size() < 30 ? 16 : 36);
        Line last = first;
        int gap = 0;
        int rules = 0;
        boolean tooLong = false;
        for (Line line; !listed && block.spans(gap) && (line = peekLine()) != null; ) {
            boolean row = line.kind() == Line.Kind.ROW || (line.kind() == Line.Kind.RULE && isDashRow(line, last));
            listed = line.isSmallGrid() && block.looksSmall();
            if (listed
                    || line.kind() == Line.Kind.WORDS
                    || line.kind() == Line.Kind.GRID
                    || (!row
                            && line.kind() == Line.Kind.RULE
                            && !tooLong
                            && (block.missing() == 0 || (!line.cells().isEmpty() && ++rules > 1)))) {
                break;
            }
            String text = input.peekLine(TextInput.MAX_LINE);
            input.skipLine();
            if (row && block.height() == Block.MAX_ROWS && !tooLong) {
                tooLong = true;
                add(() -> {
                    throw new BoardFormatException(
                            "more than " + Block.MAX_ROWS + " rows follow each other; put a blank line between grids");
                });
            } else if (row && !tooLong) {
                block.add(input.line(), line, isDoubtful(text, line), gap);
                last = line;
                gap = 0;
                rules = 0;
            }
            gap += line.kind() == Line.Kind.BLANK ? 1 : 0;
        }
        if (!started() && block.height() == 1 && firstText.strip().matches("[1-9]\\d{0,7}")) {
            return false; // The number of puzzles that follow.
        }
        // So many lines with no digit twice in any are one sparse grid, and not as many small ones.
        inList = listed || (block.looksSmall() && block.height() < block.width() - 1);
        if (!tooLong) {
            give(block);
        }
        return true;
    }

    private void give(Block block) {
        boolean rest = block.height() <= owed && block.missing() > 0 && !inList;
        try {
            owed = 0;
            block.grids(inList).forEach(this::add);
        } catch (BoardFormatException e) {
            owed = rest || block.height() == 1 ? 0 : block.missing();
            if (!rest) {
                add(() -> {
                    throw e;
                });
            }
        }
    }

    private static boolean isDoubtful(String text, Line line) {
        return line.kind() == Line.Kind.RULE || text.matches("[\\h,;\"]*");
    }
}
