package org.puzzlebox.zuma.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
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
import org.puzzlebox.text.Prose;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;

/** Reads Zuma boards by the rules in docs/puzzles.md. */
final class ZumaReader extends LayoutReader<ZumaBoard> {
    private static final Pattern SEPARATOR = Pattern.compile(" *[,;\t] *|\\h+");
    private static final Pattern PLAIN = Pattern.compile("([A-Z]+) ([A-Z]+)");

    /** A name and its value, which may be on the next line. */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)\\b(board|row|hand)\\h*[=:]\\h*(\"[^\"]*\"|'[^']*'|[^\\h;]*?(?=[,;]?(\\h|$)|[,;]hand))");

    private static final Pattern QUOTED = Pattern.compile("\\h*\"[A-Za-z-]*\"\\h*");
    private static final Pattern USUAL_BALLS = Pattern.compile("(?i)[RYBGW]+");

    /** The same colours in capitals, with bit 0 for A. */
    private static final int USUAL_LETTERS =
            1 << ('R' - 'A') | 1 << ('Y' - 'A') | 1 << ('B' - 'A') | 1 << ('G' - 'A') | 1 << ('W' - 'A');

    /** A row and a hand at the end of a line, or a hand in a column of its own. */
    private static final Pattern BALLS_INSIDE = Pattern.compile(
            "(?<![^\\h,;:\"])[RYBGW]{2,}[\\h,;\"]+[RYBGW]+[\\h,;\"\\d-]*$|[,;\t]\"?[RYBGW]+\"?([,;\t]|$)");

    /** A capitalised word that is no row of LeetCode's colours, anything that ends in a colon, or no letters at all. */
    private static final Pattern WORDS =
            Pattern.compile("[\"\\h]*(?![RYBGW][rybgw]*\\b)\\p{Lu}\\p{Ll}.*|[^=]*:[\\h,;\"]*|\\h*\\d+\\h*|[-=*_]{3,}");

    /** Syllables: vowels with a few consonants around them, and no letter three times in a row. */
    private static final Pattern SYLLABLES =
            Pattern.compile("(?!.*(.)\\1\\1)(?=.{2,15}$)(?:[^AEIOUY]{0,3}+[AEIOUY]++)++[^AEIOUY]{0,4}");

    /** Letters that are neither the alphabet's first nor LeetCode's colours. */
    private static final CharMatcher RARE_COLOURS = CharMatcher.anyOf("KLMNOPQSTUVXZ");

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
    protected @Nullable ZumaBoard plain(byte[] bytes, int from, int to) {
        if (to - from > BoundedSolver.MAX_ROW) {
            return null;
        }
        // Patterns would take longer over a line than solving it does, so LeetCode's colours go without.
        int gap = afterUsualBalls(bytes, from, to);
        if (gap > from && gap + 1 < to && bytes[gap] == ' ' && afterUsualBalls(bytes, gap + 1, to) == to) {
            return new ZumaBoard(
                    new String(bytes, from, gap - from, ISO_8859_1),
                    new String(bytes, gap + 1, to - gap - 1, ISO_8859_1));
        }
        Matcher two = PLAIN.matcher(new String(bytes, from, to - from, UTF_8));
        return two.matches() && areBalls(List.of(two.group(1), two.group(2)))
                ? new ZumaBoard(two.group(1), two.group(2))
                : null;
    }

    private static int afterUsualBalls(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] >= 'A' && bytes[at] <= 'Z' && ((USUAL_LETTERS >>> (bytes[at] - 'A')) & 1) != 0) {
            at++;
        }
        return at;
    }

    @Override
    protected boolean startsBoard(String comment) {
        return false;
    }

    @Override
    protected ZumaBoard parse(String text) {
        if (readsAsWords(text)) {
            throw wordsOrBalls(text);
        }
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
        if (namesBalls(line)) {
            readNamed(line);
        } else if (QUOTED.matcher(line).matches()) {
            if (!QUOTED.matcher(input.peekLine(TextInput.MAX_LINE)).matches()) {
                throw new BoardFormatException("the row is not followed by a hand in the same form");
            }
            String hand = requireNonNull(input.readLine());
            add(() -> board(line, hand));
        } else if (isWords(line)) {
            return false;
        } else if (!line.matches("[\\h,;\"]*")) {
            add(() -> parse(line));
        }
        return true;
    }

    /** A sentence may have "board:" in it too, but then words follow. */
    private static boolean namesBalls(String line) {
        List<String> values =
                NAMED.matcher(line).results().map(named -> named.group(2)).toList();
        if (values.isEmpty()) {
            return false;
        }
        boolean startsWithName = NAMED.matcher(line.strip()).lookingAt();
        return (startsWithName && values.stream().noneMatch(ZumaReader::isWord))
                || values.stream().anyMatch(value -> value.matches("[\"'].*|[A-Z]+|[rybgw]{3,}"))
                || !Prose.isProse(line);
    }

    /** Returns whether a line is a title or a sentence, and can't be a board with a slip, which would be lost. */
    private static boolean isWords(String line) {
        if (BALLS_INSIDE.matcher(line).find() || hasHand(line)) {
            return false;
        }
        return WORDS.matcher(line).matches() || (Prose.isProse(line) && !areBalls(fields(line)));
    }

    /** Before a hand in capitals, a word may well be a row that an editor has capitalised. */
    private static boolean hasHand(String line) {
        List<String> fields = fields(line);
        return fields.size() > 1
                && fields.get(1).matches("[A-Z]+|(?!by$)[rybgw]+")
                && !fields.get(1).matches("I|A")
                && !line.strip().endsWith(":");
    }

    private static boolean readsAsWords(String line) {
        List<String> fields = fields(line);
        return WORDS.matcher(line).matches()
                || (String.join("", Iterables.limit(fields, 2)).matches("\\p{L}+") && !areBalls(fields));
    }

    /**
     * Returns whether the first two fields are to be believed. LeetCode's colours always are. Others must be no
     * everyday words, and must repeat as balls do if they are in small letters or more words follow.
     */
    private static boolean areBalls(List<String> fields) {
        List<String> two = fields.subList(0, Math.min(2, fields.size()));
        String balls = String.join("", two);
        if (USUAL_BALLS.matcher(balls).matches()) {
            return true;
        } else if (!balls.matches("[-\\p{Alpha}]+") || two.stream().anyMatch(ZumaReader::isWord)) {
            return false;
        }
        boolean alone = fields.size() < 3 || !fields.get(2).matches("\\p{Lu}+\\W?");
        return 2 * balls.chars().distinct().count() <= balls.length()
                || (alone && balls.equals(Ascii.toUpperCase(balls)) && !areSpeltAsWords(two));
    }

    /** No list has every word. Two words can be spoken, and the second would be a hand of colours that the row lacks. */
    private static boolean areSpeltAsWords(List<String> two) {
        return two.size() == 2
                && two.stream().allMatch(SYLLABLES.asMatchPredicate())
                && RARE_COLOURS.countIn(two.get(0) + two.get(1)) > 1
                && CharMatcher.noneOf(two.get(0)).countIn(two.get(1)) > 0;
    }

    /** Two capitals, such as AS or BE, are balls as likely as a word. */
    private static boolean isWord(String field) {
        return field.matches("\\p{Lu}{4,}|\\p{L}\\p{Ll}+")
                && !USUAL_BALLS.matcher(field).matches()
                && Prose.hasCommonWord(field);
    }

    private static BoardFormatException wordsOrBalls(String text) {
        return new BoardFormatException(Printable.quote(text.strip())
                + " may be words or balls: start a comment with #, or write board = \"ROW\", hand = \"HAND\"");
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
                String value = below ? requireNonNull(input.readLine()) : named.group(2);
                if (isWord(value)) {
                    throw wordsOrBalls(line);
                } else if (values.put(named.group(1).equalsIgnoreCase("hand"), value) != null) {
                    throw new BoardFormatException(
                            "the line names two rows or two hands; put each board on its own line");
                }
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
