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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Grids;
import org.puzzlebox.internal.text.Printable;

/**
 * Streams the boards of one literal, in JSON or as a program has it. {@link BoardSearch} says which values they are.
 *
 * <p>The value starts at the input's current position, and the rest of its last line is read with it.
 */
final class NestedLists<B extends Board> implements BoardReader<B> {
    private static final int MAX_NESTING = 32;
    static final int MAX_SIDE = 4096;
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

    private static final Pattern TRAILER = Pattern.compile("(,\\h*\\w+=[\\w.]+)?[\\h,;)]*(#.*|//.*)?| *\t.*");
    private static final Pattern PARSER_JARGON =
            Pattern.compile(" \\((code|for|from|not recognized) .*?\\)(?=\\)|:|$)|: enable `.*");

    private final TextInput input;
    private final LayoutReader<B> layout;
    private final BracketedText text;
    private final JsonParser parser;
    private final BoardSearch<B> search;
    /** How many lists have just been opened, one inside the other. */
    private int opened;

    private @Nullable BoardFormatException lastFault;
    private boolean closed;

    /** Starts at an opening bracket. */
    NestedLists(TextInput input, Markup markup, LayoutReader<B> layout) throws IOException {
        this.input = input;
        this.layout = layout;
        this.text = new BracketedText(input, markup);
        this.search = new BoardSearch<>(input, layout);
        this.parser = FACTORY.createParser(text);
    }

    @Override
    public Optional<B> next() throws IOException {
        Find<B> find = search.poll();
        while (find == null && !closed) {
            advance();
            find = search.poll();
        }
        if (find == null && lastFault != null) {
            find = new Find<>(null, lastFault);
            lastFault = null;
        }
        return find == null ? Optional.empty() : Optional.of(find.get());
    }

    /** Reads a token, or the grid that it starts. */
    private void advance() throws IOException {
        try {
            JsonToken token = parser.nextToken();
            if (token != null) {
                take(token);
            }
            if (depth() == 0) {
                finish();
            }
        } catch (JsonProcessingException e) {
            lastFault = new BoardFormatException(input.line(), describe(e));
            search.decide();
            close();
        }
    }

    private void finish() throws IOException {
        search.decide();
        String trailer = close();
        if (!TRAILER.matcher(trailer).matches()) {
            search.withdraw();
            lastFault = new BoardFormatException(
                    input.line(), "unexpected " + Printable.quote(trailer.strip()) + " after the board");
        } else if (search.isEmpty()) {
            lastFault = new BoardFormatException(input.line(), "the list is empty");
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

    private void take(JsonToken token) throws IOException {
        int lists = opened;
        opened = token == JsonToken.START_ARRAY ? opened + 1 : 0;
        if (token == JsonToken.FIELD_NAME) {
            boolean wanted = search.key(parser.currentName().strip().toLowerCase(Locale.ROOT));
            JsonToken value = parser.nextToken();
            if (value == JsonToken.VALUE_STRING || (wanted && value.isStructStart())) {
                take(value);
            } else {
                parser.skipChildren();
            }
        } else if (token == JsonToken.START_OBJECT) {
            search.openObject();
        } else if (token == JsonToken.START_ARRAY) {
            search.openList();
        } else if (token == JsonToken.END_OBJECT || (token == JsonToken.END_ARRAY && lists < 2)) {
            search.close();
        } else {
            readValue(token, lists);
        }
    }

    /** Reads the value that starts with the current token, just inside so many opening brackets. */
    private void readValue(JsonToken token, int lists) throws IOException {
        boolean string = token == JsonToken.VALUE_STRING;
        if (lists > 1 && (!string || parser.getTextLength() <= 3)) {
            int outside = depth() - (token == JsonToken.END_ARRAY ? 1 : 2);
            search.value(leaving(outside, () -> layout.parse(readGrid())), 2, true);
        } else if (string && lists > 0 && isRow(parser.getText())) {
            boolean cells = !Prose.hasWord(parser.getText());
            search.value(leaving(depth() - 1, () -> layout.parse(readRows())), 1, cells);
        } else if (string) {
            search.string(parser.getText());
        } else {
            int whole = token == JsonToken.VALUE_NULL ? 0 : lists;
            leave(depth() - whole);
            search.value(Find.fault(input.line(), "a board is a list of rows, such as [[1,2],[3,4]]"), whole, false);
        }
    }

    /** A string in a list is a board, unless it is none and all its characters are cells. A word has to fit a grid too. */
    private boolean isRow(String row) {
        return !isBoard(row)
                && !row.isEmpty()
                && row.length() <= MAX_ROW
                && row.chars().allMatch(c -> layout.cell(Character.toString(c)) >= 0)
                && (!Prose.hasWord(row) || isBoard(row.repeat(row.length())));
    }

    private boolean isBoard(String string) {
        return Find.of(() -> layout.parse(string), input.line()).isBoard();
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
    private Find<B> leaving(int outside, Part<B> part) throws IOException {
        try {
            return new Find<>(part.read(), null);
        } catch (BoardFormatException e) {
            Find<B> fault = new Find<>(null, e.orAt(input.line()));
            leave(outside);
            return fault;
        }
    }

    private void leave(int outside) throws IOException {
        while (depth() > Math.max(outside, 0)) {
            parser.nextToken();
        }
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
