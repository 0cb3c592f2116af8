package org.puzzlebox.text;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.internal.text.Printable;

/** Asks a puzzle's parser whether a line that starts with {@code #} or {@code //} is a board, as a maze's may be. */
final class CommentOrBoard {
    private static final Pattern MARKED = Pattern.compile("\\h*(#|//)(.*)");

    /** What is left of a comment that has no word: a remark after a space, or a rule across the page. */
    private static final Pattern REMARK = Pattern.compile("[#/]*+(\\h.*|[-=*~_]*+[#/]*+\\h*)");

    private CommentOrBoard() {}

    /** Returns whether the line is meant as a board, good or bad. Throws if it may as well be a comment. */
    static boolean isBoard(String line, Function<String, ? extends Board> parser) {
        Matcher marked = MARKED.matcher(line);
        if (!marked.matches()) {
            return false;
        }
        String rest = marked.group(2);
        boolean hasWord = Prose.hasWord(rest);
        Optional<Board> whole = tried(parser, line);
        if (whole.isEmpty()) {
            return !hasWord
                    && !REMARK.matcher(rest).matches()
                    && tried(parser, rest).isEmpty();
        } else if (whole.equals(tried(parser, rest))) {
            return false; // The parser passes over the mark, so this is a board that was commented out.
        } else if (!hasWord
                || tried(parser, marked.group(1) + " Is this a comment?").isEmpty()) {
            return true;
        } else if (REMARK.matcher(rest).matches()) {
            return false;
        }
        throw new BoardFormatException(Printable.quote(line) + " may be a comment or a board: put a space after the "
                + marked.group(1) + " of a comment, or write a board as {\"board\":\"...\"}");
    }

    private static Optional<Board> tried(Function<String, ? extends Board> parser, String text) {
        try {
            return Optional.of(parser.apply(text.strip()));
        } catch (RuntimeException e) {
            // A parser need not expect comments, so it may fail on one in any way.
            return Optional.empty();
        }
    }
}
