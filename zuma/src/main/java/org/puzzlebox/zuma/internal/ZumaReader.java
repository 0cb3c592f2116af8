package org.puzzlebox.zuma.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.JsonBoards;
import org.puzzlebox.internal.text.LayoutReader;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;

/** Reads Zuma boards in the layouts that people keep them in. */
final class ZumaReader extends LayoutReader<ZumaBoard> {
    private static final Pattern SEPARATOR = Pattern.compile(" *[,;\t] *|\\h+");
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(?i)(?:Input:\\h*)?(?:board|row)\\h*=\\h*([^\\h,;]*)[\\h,;]*(?:hand\\h*=\\h*([^\\h,;]*).*)?");
    private static final Pattern HAND = Pattern.compile("(?i)\\h*hand\\h*=\\h*([^\\h,;]*).*");
    private static final Pattern QUOTED = Pattern.compile("\\h*(\"[A-Za-z-]*\")\\h*");
    private static final Pattern HEADER = Pattern.compile("(?i)(board|row) hand");
    /** A capitalised word that is no row of LeetCode's colours, or anything that ends in a colon. */
    private static final Pattern TITLE =
            Pattern.compile("[\"\\h]*(?![RYBGW][rybgw]*\\b)\\p{Lu}\\p{Ll}.*|[^=]*:[\\h,;\"]*");

    private static final CharMatcher SPACE = CharMatcher.forPredicate(LayoutReader::isSpace);
    private static final CharMatcher QUOTES = CharMatcher.anyOf("\"'\u201C\u201D\u2018\u2019");

    private boolean headerSeen;

    ZumaReader(TextInput input) {
        super(input, new JsonBoards.Builder<>() {
            @Override
            public ZumaBoard ofText(String text) {
                return parse(text);
            }

            @Override
            public ZumaBoard ofFields(String row, Map<String, String> others) {
                String hand = others.get("hand");
                return hand == null ? parse(row) : board(row, hand);
            }
        });
    }

    /** Reads {@code ROW HAND}, and ignores any further fields. */
    static ZumaBoard parse(String line) {
        List<String> fields = fields(line);
        if (fields.size() < 2) {
            throw new BoardFormatException("expected a row and a hand, as in \"RRWWRR WB\", but found only "
                    + Printable.quote(line.strip()) + "; write - for an empty hand");
        }
        return board(fields.get(0), fields.get(1));
    }

    private static List<String> fields(String line) {
        // A tab at the end stands before an empty hand, but before a row it is only indentation.
        String trimmed = CharMatcher.anyOf(" \u00A0").trimTrailingFrom(SPACE.trimLeadingFrom(line));
        return Splitter.on(SEPARATOR).limit(3).splitToList(trimmed);
    }

    @Override
    protected @Nullable ZumaBoard readText() throws IOException {
        String line = requireNonNull(input.readLine());
        if (isEmptyRow(line) && !line.strip().equals("\"\"")) {
            return null;
        }
        Matcher assignment = ASSIGNMENT.matcher(line.strip());
        if (assignment.matches()) {
            String hand = assignment.group(2);
            return board(assignment.group(1), hand != null ? hand : readHand(HAND));
        }
        Matcher quoted = QUOTED.matcher(line);
        if (quoted.matches()) {
            return board(quoted.group(1), readHand(QUOTED));
        }
        if (!started()) {
            String start = fields(line).stream().limit(2).map(QUOTES::trimFrom).collect(joining(" "));
            if (!headerSeen && HEADER.matcher(start).matches()) {
                headerSeen = true;
                return null;
            }
            if (start.matches("(?i)hand (board|row)")) {
                throw new IOException("the header puts the hand first, but the row must come first");
            }
        }
        if (TITLE.matcher(line).matches()) {
            if (line.strip().endsWith(":") || !(started() || headerSeen || hasHand(line))) {
                return null;
            }
            throw new BoardFormatException(Printable.quote(line) + " reads as words, not as balls: write a row in one "
                    + "letter case, or start a comment with #");
        }
        return parse(line);
    }

    /** Before a hand in capitals, a word may well be a row that an editor has capitalised. */
    private static boolean hasHand(String line) {
        return fields(line).stream().skip(1).limit(1).map(QUOTES::trimFrom).anyMatch(field -> field.matches("[A-Z]+"));
    }

    private String readHand(Pattern form) throws IOException {
        long rowLine = input.line();
        if (input.peekLine(64).matches("(?i)\\h*hand\\h*=\\h*")) {
            // LeetCode's result pane puts each value on the line after its name.
            input.skipLine();
        }
        Matcher hand = form.matcher(input.peekLine(TextInput.MAX_LINE));
        if (!hand.matches()) {
            throw new BoardFormatException(rowLine, "the row is not followed by a hand in the same form");
        }
        input.skipLine();
        return hand.group(1);
    }

    private static ZumaBoard board(String row, String hand) {
        ZumaBoard board = new ZumaBoard(balls(row), balls(hand));
        if (board.row().length() > BoundedSolver.MAX_ROW) {
            throw new BoardFormatException(
                    "the row has " + board.row().length() + " balls, but the limit is " + BoundedSolver.MAX_ROW);
        }
        return board;
    }

    private static String balls(String field) {
        String bare = SPACE.trimFrom(QUOTES.trimFrom(field));
        return bare.equals("-") ? "" : Ascii.toUpperCase(bare);
    }
}
