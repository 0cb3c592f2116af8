package org.puzzlebox.text;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlebox.TextInput;

/** Recognises the lines that are plainly no board of any puzzle, and where a nested list starts. */
final class Marks {
    /** Only the start of a line is looked at. */
    private static final int LOOKAHEAD = 256;

    /** A cell that a spreadsheet could not compute starts like a comment, but its row must not vanish. */
    private static final Pattern COMMENT =
            Pattern.compile("\\h*(\"?#(?!N/A|NAME\\?|(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)|//|```|sep=.\\h*$)");

    /** A label, perhaps in Markdown's bold. All but the first two stand before something that is no board. */
    private static final Pattern LABEL = Pattern.compile(
            "(?i)[\\h*>]*(?:(input|example\\h*\\d*)|(explanation)|(?:\\w+\\h)?(?:output|expected)\\w*)\\**\\h*(?:[:=\\uFF1A]|$)\\**\\h*");

    /** What a program puts before a literal, and then a list of lists, strings or objects. */
    private static final Pattern LIST = Pattern.compile("(?:[^\"'{]*?(?:[=:(]|\\breturn|\\[\\d*](?=\\h*\\{)))??\\h*+"
            + "(?=[\\[({]\\h*(?:[\\[({\"']|$|#|//)|\\{\\h*\\w+\\h*:|\\[\\h*])");

    private static final Pattern HEADING = Pattern.compile("(?i)\\h*(\\p{L}+\\h*#?\\d{1,6}\\h*|.*[:=][\\h,;\"]*)");
    private static final Pattern FOOTER =
            Pattern.compile(".*(\\p{L}[.!]|[:(=].*|\\d\\h.*\\h.*)\\h*|\\P{Alnum}*|(?i)\\h*(end|eof)\\h*");

    private Marks() {}

    static boolean isComment(String line) {
        return !isData(line) && COMMENT.matcher(line).lookingAt();
    }

    static boolean isLabel(String line) {
        return !isData(line) && LABEL.matcher(start(line)).lookingAt();
    }

    /** Most lines start with a cell, and need no pattern. */
    private static boolean isData(String line) {
        return line.isEmpty() || line.charAt(0) == '.' || (line.charAt(0) >= '0' && line.charAt(0) <= '9');
    }

    /** Returns the place of a nested list's first bracket, or -1. */
    static int listStart(String line) {
        if (isData(line) || isComment(line)) {
            return -1;
        }
        Matcher list = LIST.matcher(start(line));
        return list.lookingAt() ? list.end() : -1;
    }

    /** Returns whether words announce what follows, as {@code Level 2} or {@code Hard ones:} does. */
    static boolean isHeading(String words) {
        return HEADING.matcher(start(words)).matches();
    }

    /** Returns whether words at the end of a file are a sentence, a figure or code, and so no board with a slip. */
    static boolean isFooter(String words) {
        return FOOTER.matcher(start(words)).matches();
    }

    /**
     * Reads a label, if the line starts with one, and what follows it if that is no board: the value on its line,
     * or else the next paragraph.
     */
    static boolean skipLabel(TextInput input, String line) throws IOException {
        if (!isLabel(line)) {
            return false;
        }
        Matcher label = LABEL.matcher(start(line));
        var unused = label.lookingAt();
        for (int i = 0; i < label.end(); i++) {
            input.read();
        }
        if (label.group(1) != null) {
            return true;
        }
        boolean inline = label.end() < line.length();
        while (!inline && input.peek(0) >= 0 && input.peekLine(LOOKAHEAD).isBlank()) {
            input.skipLine();
        }
        for (boolean first = true;
                first || ((!inline || label.group(2) != null) && !endsParagraph(input));
                first = false) {
            String next = input.peekLine(LOOKAHEAD);
            if (!inline && first && isLabel(next)) {
                break;
            } else if (label.group(2) == null && listStart(next) == 0) {
                new BracketedText(input).close();
                inline = true;
            }
            input.skipLine();
        }
        return true;
    }

    private static boolean endsParagraph(TextInput input) throws IOException {
        String line = input.peekLine(LOOKAHEAD);
        return line.isBlank() || isLabel(line);
    }

    private static String start(String line) {
        return line.length() > LOOKAHEAD ? line.substring(0, LOOKAHEAD) : line;
    }
}
