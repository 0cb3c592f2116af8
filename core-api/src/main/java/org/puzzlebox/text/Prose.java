package org.puzzlebox.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells what was written for people from a board, and from a board with a slip in it. */
public final class Prose {
    /** The words that hold an English sentence together, and those that title a file of puzzles. */
    private static final Set<String> COMMON = Set.copyOf(Splitter.on(' ')
            .splitToList("an and are as at be by can do each for from has have here if in is it my no not of on one or"
                    + " that the then these this to we will with you your"
                    + " ball balls board boards case cases easy example examples game hand hands hard level levels"
                    + " list medium problem problems puzzle puzzles row rows sample samples test tests zuma"));

    private static final Splitter WORDS =
            Splitter.on(CharMatcher.forPredicate(Character::isLetter).negate()).omitEmptyStrings();

    private static final String WORD = "\\p{L}*[aeiouy]\\p{L}*";

    /** What needs no more words: an item of a list, a name and its value, another script, a bound on a value. */
    private static final Pattern NOTE = Pattern.compile("\\h*(?:[-*+\\u2022]|\\d{1,4}[.)])\\h+\\W*(?=\\p{L}{3})" + WORD
            + "|[\\h*]*\\p{L}[\\p{Ll}_]{2,}:\\**(?:\\h|$)"
            + "|.*\\p{IsHan}|[\\W\\d]*?[\\p{L}&&\\P{IsLatin}]{3}"
            + "|(?=.*\\p{L}).*(?:[<>=]=|[\\u2264\\u2265]|\\\\leq?\\b)");

    private static final Pattern SENTENCE =
            Pattern.compile("(?:\\h*(?:[-*+\\u2022]|\\d{1,4}[.)])\\h)?[\\h*_\"(]*\\p{L}");
    private static final Pattern SPACED_WORD = Pattern.compile("(?<=^|\\h)\\W?" + WORD);

    private static final Pattern LETTERS = Pattern.compile("\\p{L}{3}");

    /** Three numbers in a row, or a run of cells. */
    private static final Pattern CELLS = Pattern.compile("\\d(?:[\\h,;|]+\\d+){2}|[\\d.]{9}");

    private Prose() {}

    /** Returns whether a line is a sentence or a note, with nothing in it that looks like a row of cells. */
    public static boolean isProse(String line) {
        String text = Marks.start(line, 256);
        if (CELLS.matcher(text).find()) {
            return false;
        }
        return NOTE.matcher(text).lookingAt()
                || (SENTENCE.matcher(text).lookingAt()
                        && SPACED_WORD.matcher(text).results().count() >= (hasCommonWord(text) ? 3 : 4));
    }

    /** Returns whether a text has three letters in a row. */
    static boolean hasWord(String text) {
        return LETTERS.matcher(text).find();
    }

    /** Returns whether a text has a word such as {@code the} or {@code level}, in small letters or capitals. */
    public static boolean hasCommonWord(String text) {
        return WORDS.splitToStream(Ascii.toLowerCase(text)).anyMatch(COMMON::contains);
    }
}
