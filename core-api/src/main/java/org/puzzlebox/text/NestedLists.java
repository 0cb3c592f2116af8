package org.puzzlebox.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Grids;
import org.puzzlebox.internal.text.Printable;

/**
 * Streams the boards of one literal, in JSON or as a program has it: a grid, an object with a board, or a list of grids, objects or strings.
 *
 * <p>The value starts at the input's current position, and the rest of its last line is read with it.
 */
final class NestedLists<B extends Board> implements BoardReader<B> {
    private static final int MAX_NESTING = 32;
    private static final int MAX_SIDE = 4096;
    private static final int MAX_ROW = 30;
    private static final int MAX_STRING = 34_000_000;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(MAX_STRING)
                    .build())
            .build();

    private static final Set<String> LIST_KEYS = Set.of("boards", "puzzles", "grids", "cases", "tests", "data");
    private static final Pattern TRAILER = Pattern.compile("(,\\h*\\w+=[\\w.]+)?[\\h,;)]*(#.*|//.*)?| *\t.*");
    private static final Pattern PARSER_JARGON =
            Pattern.compile(" \\((code|for|from|not recognized) .*?\\)(?=\\)|:|$)|: enable `.*");

    private final TextInput input;
    private final LayoutReader<B> layout;
    private final BracketedText text;
    private final JsonParser parser;
    private boolean closed;
    private boolean answered;

    /** Starts at an opening bracket. */
    NestedLists(TextInput input, LayoutReader<B> layout) throws IOException {
        this.input = input;
        this.layout = layout;
        this.text = new BracketedText(input);
        this.parser = FACTORY.createParser(text);
    }

    @Override
    public Optional<B> next() throws IOException {
        if (closed) {
            return Optional.empty();
        }
        try {
            B board = readBoard();
            if (board == null || depth() == 0) {
                String trailer = close();
                if (!TRAILER.matcher(trailer).matches()) {
                    throw new BoardFormatException(
                            "unexpected " + Printable.quote(trailer.strip()) + " after the board");
                }
                if (board == null && !answered) {
                    throw new BoardFormatException("the list is empty");
                }
            }
            return Optional.ofNullable(board);
        } catch (JsonProcessingException e) {
            long line = input.line();
            close();
            throw new BoardFormatException(line, describe(e));
        } catch (BoardFormatException e) {
            if (!closed && depth() == 0) {
                close();
            }
            throw e.orAt(input.line());
        } finally {
            answered = true;
        }
    }

    private String close() throws IOException {
        closed = true;
        parser.close();
        if (!text.isComplete()) {
            return "";
        }
        String trailer = input.peekLine(256);
        input.skipLine();
        return trailer;
    }

    private int depth() {
        return parser.getParsingContext().getNestingDepth();
    }

    private @Nullable B readBoard() throws IOException {
        int opened = 0;
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                B board = readObject();
                if (board != null) {
                    return board;
                }
            } else if (token == JsonToken.FIELD_NAME) {
                boolean list = LIST_KEYS.contains(key());
                if (parser.nextToken() != JsonToken.START_ARRAY || !list) {
                    parser.skipChildren();
                }
            } else if (token.isScalarValue() || (token == JsonToken.END_ARRAY && opened > 1)) {
                return readValue(opened);
            }
            opened = token == JsonToken.START_ARRAY ? opened + 1 : 0;
        }
        return null;
    }

    /** Reads the board whose first scalar is the current token, just inside so many opening brackets. */
    private B readValue(int opened) throws IOException {
        if (opened > 1 && (parser.currentToken() != JsonToken.VALUE_STRING || parser.getTextLength() <= 3)) {
            int outside = depth() - (parser.currentToken() == JsonToken.END_ARRAY ? 1 : 2);
            return layout.parse(leaving(outside, this::readGrid));
        }
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return layout.parse(
                    opened > 0 && isRow(parser.getText()) ? leaving(depth() - 1, this::readRows) : parser.getText());
        }
        leave(depth() - 1);
        throw new BoardFormatException("a board is a list of rows, such as [[1,2],[3,4]]");
    }

    /** A string in a list is a board, unless it is none and all its characters are cells. */
    private boolean isRow(String row) {
        try {
            return layout.parse(row) == null;
        } catch (BoardFormatException e) {
            return !row.isEmpty()
                    && row.length() <= MAX_ROW
                    && row.chars().allMatch(c -> layout.cell(Character.toString(c)) >= 0);
        }
    }

    /** Returns null on entering a list of boards; the caller goes on inside it. */
    private @Nullable B readObject() throws IOException {
        int outside = depth() - 1;
        try {
            return readFields();
        } catch (BoardFormatException e) {
            throw leaveAfter(e, outside);
        }
    }

    private @Nullable B readFields() throws IOException {
        Map<String, String> fields = new HashMap<>();
        String line = null;
        B grid = null;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = key();
            JsonToken value = parser.nextToken();
            boolean wanted = line == null && grid == null;
            if (value == JsonToken.START_ARRAY && wanted && LIST_KEYS.contains(key)) {
                return null;
            } else if (value == JsonToken.START_ARRAY
                    && wanted
                    && Columns.BOARD.matcher(key).matches()) {
                grid = readValue(parser.nextToken() == JsonToken.START_ARRAY ? enterRow() : 1);
            } else if (value == JsonToken.VALUE_STRING && wanted && key.matches("board|puzzle|grid|row|quiz|sudoku")) {
                line = parser.getText();
            } else if (value == JsonToken.VALUE_STRING && fields.size() < MAX_NESTING) {
                fields.put(key, parser.getTextLength() <= MAX_SIDE ? parser.getText() : "(too long)");
            } else {
                parser.skipChildren();
            }
        }
        if (line == null && grid == null) {
            throw new BoardFormatException("the object has no \"board\"");
        }
        return line != null ? layout.parse(line, fields::get) : grid;
    }

    private int enterRow() throws IOException {
        if (parser.nextToken().isStructStart()) {
            throw new BoardFormatException("\"board\" is nested too deeply to be a list of rows");
        }
        return 2;
    }

    private String readRows() throws IOException {
        StringBuilder cells = new StringBuilder();
        int width = parser.getTextLength();
        for (int row = 1; parser.currentToken() != JsonToken.END_ARRAY; row++, parser.nextToken()) {
            if (row > width || parser.getTextLength() != width) {
                throw new BoardFormatException("row " + row + " does not fit a grid that is " + width + " wide");
            }
            cells.append(parser.getText());
        }
        if (cells.length() != width * width) {
            throw new BoardFormatException("the grid has fewer than " + width + " rows");
        }
        return cells.toString();
    }

    private int[][] readGrid() throws IOException {
        List<int[]> rows = new ArrayList<>();
        int[] cells = new int[16];
        while (true) {
            int width = 0;
            for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
                if (width == MAX_SIDE || rows.size() == MAX_SIDE) {
                    throw new BoardFormatException("a board has at most " + MAX_SIDE + " rows and columns");
                }
                cells = width < cells.length ? cells : Arrays.copyOf(cells, 2 * width);
                cells[width++] = readCell(rows.size() + 1);
            }
            Grids.checkWidth(rows.size() + 1, width, rows.isEmpty() ? width : rows.get(0).length);
            rows.add(Arrays.copyOf(cells, width));
            JsonToken next = parser.nextToken();
            if (next == JsonToken.END_ARRAY) {
                return rows.toArray(int[][]::new);
            } else if (next != JsonToken.START_ARRAY) {
                throw new BoardFormatException("row " + (rows.size() + 1) + " is not a list");
            }
            parser.nextToken();
        }
    }

    private int readCell(int row) throws IOException {
        JsonToken token = parser.currentToken();
        int value = -1;
        if (token == JsonToken.VALUE_NUMBER_INT && parser.getNumberType() == JsonParser.NumberType.INT) {
            value = parser.getIntValue();
        }
        if (value < 0 && token.isScalarValue()) {
            value = layout.cell(token == JsonToken.VALUE_NULL ? "" : parser.getText());
        }
        if (value < 0) {
            throw Grids.badCell(row, parser.getText());
        }
        return value;
    }

    private interface Part<T> {
        T read() throws IOException;
    }

    /** Reads a part, and on a fault passes over the rest of it, so that the next board of a list can be read. */
    private <T> T leaving(int outside, Part<T> part) throws IOException {
        try {
            return part.read();
        } catch (BoardFormatException e) {
            throw leaveAfter(e, outside);
        }
    }

    private BoardFormatException leaveAfter(BoardFormatException fault, int outside) throws IOException {
        BoardFormatException placed = fault.orAt(input.line());
        leave(outside);
        return placed;
    }

    private void leave(int outside) throws IOException {
        while (depth() > Math.max(outside, 0)) {
            parser.nextToken();
        }
    }

    private String key() throws IOException {
        return parser.currentName().strip().toLowerCase(Locale.ROOT);
    }

    private static String describe(JsonProcessingException e) {
        String message = e.getOriginalMessage();
        if (message.contains("nesting depth")) {
            return "the JSON is nested more than " + MAX_NESTING + " deep";
        } else if (message.contains("end-of-input")) {
            return "the JSON is cut short: a bracket or quote is never closed";
        }
        return "bad JSON: " + Printable.of(PARSER_JARGON.matcher(message).replaceAll(""));
    }
}
