package org.puzzlebox.internal.text;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.TextInput;

/**
 * The part of layout recognition that is the same for every puzzle: blank lines, comments, JSON, and the labels that
 * come along when an example is pasted from LeetCode. Subclasses read the rest.
 */
public abstract class LayoutReader<B extends Board> implements BoardReader<B> {
    private static final int LOOKAHEAD = 256;
    /** A cell that a spreadsheet could not compute starts like a comment, but its row must not vanish. */
    private static final String COMMENT = "\"?#(?!N/A|NAME\\?|(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)";

    private static final Pattern IGNORED = Pattern.compile("(?i)\\h*(" + COMMENT
            + "|//|```|(Output|Expected|Explanation):|(Example \\d+:|Input:?|board\\h*=|sep=.)\\h*$)");
    private static final Pattern JSON = Pattern.compile(
            "(?i)(\\h*(?:Input:\\h*)?(?:(?:board|grid)\\h*=\\h*)?)(?:\\{|\\[\\h*(?:[\\[{\"'\\d\\]-]|$))");

    /** The text being read. */
    protected final TextInput input;

    private final JsonBoards.Builder<B> builder;
    private @Nullable JsonBoards<B> json;
    private boolean started;
    private @Nullable Predicate<String> endOfAbandoned;

    /** Takes what makes boards from JSON. */
    protected LayoutReader(TextInput input, JsonBoards.Builder<B> builder) {
        this.input = input;
        this.builder = builder;
    }

    /** Reads at least one line, and returns its board, or null for a title, a header or the like. */
    protected abstract @Nullable B readText() throws IOException;

    /** Returns a board that an earlier {@link #readText} left over, if any. */
    protected @Nullable B readPending() throws IOException {
        return null;
    }

    /** Returns whether a board, good or bad, has been met. Before that, prose is a title. */
    protected final boolean started() {
        return started;
    }

    /**
     * Gives up on a board that is past a limit. Once that has been reported, its other rows are passed over, up to the
     * first line that ends a board.
     */
    protected final BoardFormatException abandon(BoardFormatException fault, Predicate<String> endsBoard) {
        endOfAbandoned = endsBoard;
        return fault;
    }

    /** Returns whether a line that starts so is a comment. */
    protected static boolean isComment(String line) {
        return IGNORED.matcher(line).lookingAt();
    }

    /** Returns whether a line that starts so opens a JSON value. */
    protected static boolean isJson(String line) {
        return JSON.matcher(line).lookingAt();
    }

    /** Returns whether a line is blank, or is a spreadsheet's empty row. */
    public static boolean isEmptyRow(String line) {
        return line.chars().allMatch(c -> c == ',' || c == ';' || c == '"' || isSpace(c));
    }

    /** Returns whether a character is white space, such as the no-break space that web pages leave in a paste. */
    public static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    @Override
    public final Optional<B> next() throws IOException {
        try {
            B board = readBoard();
            started = true;
            return Optional.ofNullable(board);
        } catch (BoardFormatException e) {
            started = true;
            throw e.orAt(input.line());
        }
    }

    private @Nullable B readBoard() throws IOException {
        if (endOfAbandoned != null) {
            skipUntil(endOfAbandoned);
            endOfAbandoned = null;
        }
        while (true) {
            B board = json != null ? json.next().orElse(null) : readPending();
            if (board != null) {
                return board;
            }
            json = null;
            int first = input.peek(0);
            if (first < 0) {
                return null;
            }
            boolean plain = first == '.' || (first >= '0' && first <= '9');
            if (plain || !readShared()) {
                board = readText();
                if (board != null) {
                    return board;
                }
            }
        }
    }

    private void skipUntil(Predicate<String> endsBoard) throws IOException {
        while (input.peek(0) >= 0) {
            String line = input.peekLine(TextInput.MAX_LINE);
            if (!isComment(line) && endsBoard.test(line)) {
                return;
            }
            input.skipLine();
        }
    }

    private boolean readShared() throws IOException {
        String start = input.peekLine(LOOKAHEAD);
        if (start.isEmpty() || isComment(start)) {
            input.skipLine();
            return true;
        }
        Matcher opening = JSON.matcher(start);
        if (!opening.lookingAt()) {
            return false;
        }
        for (int i = 0; i < opening.end(1); i++) {
            input.read();
        }
        json = new JsonBoards<>(input, builder);
        return true;
    }
}
