package org.puzzlebox.zuma.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.text.LayoutReader;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;

/** Reads Zuma boards by the rules in docs/puzzles.md. */
final class ZumaReader extends LayoutReader<ZumaBoard> {
    private static final Pattern SEPARATOR = Pattern.compile(" *[,;\t] *|\\h+");
    private static final Pattern PLAIN = Pattern.compile("(?!(ROW|BOARD|HAND) (ROW|BOARD|HAND))[A-Z]+ [A-Z]+");

    /** A name and its value, which may be on the next line. */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)\\b(board|row|hand)\\h*[=:]\\h*(\"[^\"]*\"|'[^']*'|[^\\h;]*?(?=[,;]?(\\h|$)|[,;]hand))");

    private static final Pattern QUOTED = Pattern.compile("\\h*\"[A-Za-z-]*\"\\h*");
    private static final Pattern USUAL_BALLS = Pattern.compile("(?i)[RYBGW]+");

    /** A capitalised word that is no row of LeetCode's colours, anything that ends in a colon, or no letters at all. */
    private static final Pattern WORDS =
            Pattern.compile("[\"\\h]*(?![RYBGW][rybgw]*\\b)\\p{Lu}\\p{Ll}.*|[^=]*:[\\h,;\"]*|\\h*\\d+\\h*|[-=*_]{3,}");

    private static final CharMatcher PADDING =
            CharMatcher.whitespace().or(CharMatcher.anyOf("\"'\u201C\u201D\u2018\u2019"));

    ZumaReader(TextInput input) {
        super(input);
    }

    /** Reads {@code ROW HAND}, and ignores any further fields unless they look like more balls. */
    static ZumaBoard oneLine(String line) {
        List<String> fields = fields(line);
        if (fields.size() < 2) {
            throw new BoardFormatException("expected a row and a hand, as in \"RRWWRR WB\", but found only "
                    + Printable.quote(line.strip()) + "; write - for an empty hand");
        } else if (fields.size() > 2 && fields.get(2).matches("[RYBGW]+|[rybgw]+|\\p{Alpha}")) {
            throw new BoardFormatException(
                    "can't tell where the row ends and the hand starts: write each without gaps");
        }
        return board(fields.get(0), fields.get(1));
    }

    private static List<String> fields(String line) {
        // A tab at the end stands before an empty hand, but before a row it is only indentation.
        String trimmed = CharMatcher.anyOf(" \u00A0")
                .trimTrailingFrom(CharMatcher.whitespace().trimLeadingFrom(line));
        return Splitter.on(SEPARATOR).limit(4).trimResults(PADDING).splitToList(trimmed);
    }

    @Override
    protected @Nullable ZumaBoard plain(String line) {
        return line.length() <= BoundedSolver.MAX_ROW && PLAIN.matcher(line).matches() ? oneLine(line) : null;
    }

    @Override
    protected ZumaBoard parse(String text) {
        return oneLine(text);
    }

    @Override
    protected ZumaBoard parse(String row, Function<String, @Nullable String> fields) {
        String hand = fields.apply("hand");
        return hand == null ? oneLine(row) : board(row, hand);
    }

    @Override
    protected boolean read(String line) throws IOException {
        var unused = input.readLine();
        if (NAMED.matcher(line).find()) {
            readNamed(line);
        } else if (QUOTED.matcher(line).matches()) {
            if (!QUOTED.matcher(input.peekLine(TextInput.MAX_LINE)).matches()) {
                throw new BoardFormatException("the row is not followed by a hand in the same form");
            }
            String hand = requireNonNull(input.readLine());
            add(() -> board(line, hand));
        } else if (WORDS.matcher(line).matches() && !hasHand(line)) {
            return false;
        } else if (!line.matches("[\\h,;\"]*")) {
            if (readsAsWords(line)) {
                throw new BoardFormatException(Printable.quote(line)
                        + " reads as words, not as balls: write a row in capitals, or start a comment with #");
            }
            add(() -> oneLine(line));
        }
        return true;
    }

    /** Before a hand in capitals, a word may well be a row that an editor has capitalised. */
    private static boolean hasHand(String line) {
        List<String> fields = fields(line);
        return fields.size() > 1
                && fields.get(1).matches("[A-Z]+|[rybgw]+")
                && !line.strip().endsWith(":");
    }

    /** In small letters, colours other than LeetCode's are believed only if they repeat as balls do. */
    private static boolean readsAsWords(String line) {
        String balls = String.join("", Iterables.limit(fields(line), 2));
        return WORDS.matcher(line).matches()
                || (balls.matches("\\p{L}*\\p{Ll}\\p{L}*")
                        && !USUAL_BALLS.matcher(balls).matches()
                        && 2 * balls.chars().distinct().count() > balls.length());
    }

    /** Reads a row and a hand by their names, in either order, on one line or several. */
    private void readNamed(String first) throws IOException {
        long start = input.line();
        Map<Boolean, String> values = new HashMap<>();
        for (String line = first; ; line = requireNonNull(input.readLine())) {
            for (MatchResult named : NAMED.matcher(line).results().toList()) {
                // LeetCode's result pane puts each value on the line after its name.
                boolean below = line.substring(named.start(2)).isBlank()
                        && QUOTED.matcher(input.peekLine(TextInput.MAX_LINE)).matches();
                values.put(
                        named.group(1).equalsIgnoreCase("hand"),
                        below ? requireNonNull(input.readLine()) : named.group(2));
            }
            Matcher next = NAMED.matcher(
                    values.size() == 2 ? "" : input.peekLine(TextInput.MAX_LINE).strip());
            if (!next.lookingAt() || values.containsKey(next.group(1).equalsIgnoreCase("hand"))) {
                break;
            }
        }
        if (values.size() < 2) {
            throw new BoardFormatException(start, "the row is not followed by a hand in the same form");
        }
        add(() -> board(requireNonNull(values.get(false)), requireNonNull(values.get(true))));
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
        String bare = PADDING.trimFrom(field);
        return bare.equals("-") ? "" : Ascii.toUpperCase(bare);
    }
}
