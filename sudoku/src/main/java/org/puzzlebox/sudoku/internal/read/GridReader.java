package org.puzzlebox.sudoku.internal.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.JsonBoards;
import org.puzzlebox.internal.text.LayoutReader;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;

/** Reads grids in the layouts that people keep them in. docs/puzzles.md lists those. */
public final class GridReader extends LayoutReader<Grid> {
    private static final Pattern SECTION = Pattern.compile("\\h*\\[([A-Za-z]+)]\\h*");
    private static final JsonBoards.Builder<Grid> BUILDER = new JsonBoards.Builder<>() {
        @Override
        public Grid ofText(String text) {
            return wholeGrid(text);
        }

        @Override
        public Grid ofGrid(int[][] rows) {
            return Grid.of(rows);
        }

        @Override
        public int cell(String text) {
            return Line.number(text.strip());
        }

        @Override
        public boolean isRow(String text) {
            return Shape.ofSize(text.length()).isPresent() && !Line.of(text).isSmallGrid();
        }
    };

    private final Deque<Grid> pending = new ArrayDeque<>();
    private @Nullable OpenSudoku xml;
    private @Nullable PuzzleColumn column;
    private boolean inRows;
    private boolean inOtherSection;

    /** Reads from the input's current position. */
    public GridReader(TextInput input) {
        super(input, BUILDER);
    }

    /** Reads the one grid in a text. */
    public static Grid parse(String text) {
        Grid quick = text.length() == 81 ? classic(text) : null;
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

    /** Returns the 9×9 grid in the first 81 characters, or null if they are not one. */
    private static @Nullable Grid classic(String text) {
        byte[] cells = new byte[81];
        int faults = 0;
        for (int i = 0; i < cells.length; i++) {
            int digit = Symbols.digit(text.charAt(i));
            faults |= digit | (9 - digit);
            cells[i] = (byte) digit;
        }
        return faults < 0 ? null : Shared.adopt(Shape.CLASSIC, cells);
    }

    private static Grid wholeGrid(String text) {
        Grid quick = text.length() == 81 ? classic(text) : null;
        Line line = quick != null ? null : Line.of(text);
        if (line != null && line.digits().isEmpty()) {
            throw new BoardFormatException("expected a grid, but found " + Printable.quote(text));
        }
        return line == null ? requireNonNull(quick) : Line.grid(line.digits());
    }

    @Override
    protected @Nullable Grid readPending() throws IOException {
        return xml != null ? xml.next() : pending.poll();
    }

    @Override
    protected @Nullable Grid readText() throws IOException {
        if (!started() && input.peek(0) <= '<' && input.peekLine(256).matches("\\s*<[?!A-Za-z].*")) {
            xml = new OpenSudoku(input);
            return xml.next();
        }
        String text = requireNonNull(input.readLine());
        Grid quick = inOtherSection ? null : quickly(text);
        if (quick != null) {
            inRows = false;
            return quick;
        }
        // SadMan's files follow [Puzzle] with the player's progress and notes, in sections that look like grids.
        Matcher section = SECTION.matcher(text);
        if (section.matches()) {
            inOtherSection = section.group(1).matches("(?i)state|pencilmarks|colou?rs|solution");
        }
        if (inOtherSection || section.matches()) {
            return null;
        }
        Optional<PuzzleColumn> header = text.length() < 1024 ? PuzzleColumn.ofHeader(text) : Optional.empty();
        if (header.isPresent()) {
            column = header.get();
            return null;
        }
        if (column != null) {
            return isEmptyRow(text) ? null : wholeGrid(column.of(text));
        }
        return read(text, Line.of(text));
    }

    /** Takes the usual line, 81 cells and perhaps a remark or a solution, without looking at every possibility. */
    private @Nullable Grid quickly(String text) {
        if (text.length() == 81) {
            return classic(text);
        }
        if (text.length() < 81 || " ,;:\t".indexOf(text.charAt(81)) < 0) {
            return null;
        }
        return (column == null ? text.length() < 81 + 40 : column.index() == 0) ? classic(text) : null;
    }

    private @Nullable Grid read(String text, Line line) throws IOException {
        switch (line.kind()) {
            case GRID -> {
                inRows = false;
                return Line.grid(line.digits());
            }
            case ROW -> {
                return readBlock(text, line);
            }
            case PROSE -> {
                // Among one-line puzzles, a line that is none must not vanish: the answers would shift.
                if (started() && !inRows && !text.strip().endsWith(":") && !startsRows(input.peekLine(1024))) {
                    throw new BoardFormatException(
                            "expected a grid, but found " + Printable.quote(text) + "; start a comment with #");
                }
                return null;
            }
            default -> {
                return null;
            }
        }
    }

    private static boolean startsRows(String text) {
        Line line = lenient(text);
        return line.kind() == Line.Kind.RULE
                || (line.kind() == Line.Kind.ROW
                        && Shape.ofSize(line.digits().size()).isPresent()
                        && !line.isSmallGrid());
    }

    /** Judges a line that is only being looked at. Its faults are reported when it is read. */
    private static Line lenient(String text) {
        try {
            return isJson(text) || SECTION.matcher(text).matches()
                    ? new Line(Line.Kind.PROSE, List.of())
                    : Line.of(text);
        } catch (BoardFormatException e) {
            return new Line(Line.Kind.GRID, List.of());
        }
    }

    private @Nullable Grid readBlock(String firstText, Line first) throws IOException {
        if (first.isSmallGrid() && !isRowOfLargeGrid()) {
            return Line.grid(first.digits());
        }
        Block block = new Block();
        block.add(input.line(), first.digits(), isEmptyRow(firstText), 0);
        int gap = 0;
        int rules = 0;
        // Someone who has typed a whole grid is waiting for its answer.
        while (block.spans(gap) && (!block.isWhole() || input.ready(0)) && input.peek(0) >= 0) {
            String text = input.peekLine(1024);
            Line line = isComment(text) ? null : lenient(text);
            if (line == null ? block.isWhole() : line.kind() == Line.Kind.PROSE || line.kind() == Line.Kind.GRID) {
                break;
            }
            input.skipLine();
            if (line != null && line.kind() == Line.Kind.ROW) {
                if (block.height() == Block.MAX_ROWS) {
                    throw abandon(
                            new BoardFormatException("more than " + Block.MAX_ROWS
                                    + " rows follow each other; put a blank line between grids"),
                            next -> !lenient(next).isPartOfGrid());
                }
                block.add(input.line(), line.digits(), isEmptyRow(text), gap);
                gap = 0;
                rules = 0;
            } else if (line != null && line.kind() == Line.Kind.BLANK) {
                gap++;
            } else if (line != null && (++rules > 1 || block.isWhole())) {
                break;
            }
        }
        if (!started() && block.height() == 1 && firstText.strip().matches("[1-9]\\d{0,7}")) {
            return null; // The number of puzzles that follow.
        }
        inRows = block.height() > 1;
        pending.addAll(block.grids());
        return pending.poll();
    }

    /** Looks at the lines that have arrived: in a 16×16 grid, one of the next fifteen has a digit above 4. */
    private boolean isRowOfLargeGrid() throws IOException {
        int at = 0;
        for (int row = 1; row < 16 && input.ready(at); row++) {
            StringBuilder text = new StringBuilder();
            for (int c;
                    text.length() < 256
                            && input.ready(at)
                            && (c = input.peek(at++)) >= 0
                            && (c != '\n' || text.length() == 0); ) {
                text.append(c == '\n' ? "" : (char) c);
            }
            Line line = lenient(text.toString());
            if (line.kind() != Line.Kind.RULE && !line.isSmallGrid()) {
                return line.kind() == Line.Kind.ROW && line.digits().size() == 16;
            }
        }
        return false;
    }
}
