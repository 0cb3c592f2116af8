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

    /**
     * A label, perhaps in Markdown's bold or as a heading, and perhaps in the Chinese of LeetCode's other site. All but
     * the first group stand before something that is no board.
     */
    private static final Pattern LABEL = Pattern.compile("(?i)(?:##+\\h|\\h*-\\h)?[\\h*_>]*"
            + "(?:(input|(?:example|\\u793A\\u4F8B)\\h*\\d*|\\u8F93\\u5165)|(explanation|\\u89E3\\u91CA)"
            + "|(?:sample|example|expected)\\houtput\\h*#?\\d+|output\\h*#?\\d+(?=\\**:)"
            + "|(?:\\w+\\h)?(?:output|expected)\\w*|\\u8F93\\u51FA)"
            + "[*_]*\\h*(?:[:=\\uFF1A]|$)(?:\\*\\*|__)?\\h*");

    /** A fence that names the language of a program. */
    private static final Pattern CODE = Pattern.compile("(?i)\\h*```\\h*(?!te?xt|plain|json|[ct]sv|sudoku)\\p{L}.*");

    /** What a program puts before a literal, and then a list of lists, strings or objects. */
    private static final Pattern LIST = Pattern.compile("(?:[^\"'{]*?(?:[=:(]|\\breturn|\\[\\d*](?=\\h*\\{)))??\\h*+"
            + "(?=[\\[({]\\h*(?:[\\[({\"']|$|#|//)|\\{\\h*\\w+\\h*:|\\[\\h*])");

    private static final Pattern HEADING = Pattern.compile("(?i)\\h*(\\p{L}+\\h*#?\\d{1,6}\\h*|.*[:=][\\h,;\"]*)");
    private static final Pattern FOOTER =
            Pattern.compile(".*(\\p{L}[.!]|[:(=].*|\\d\\h.*\\h.*)\\h*|\\P{Alnum}*|(?i)\\h*(end|eof)\\h*");

    private Marks() {}

    static boolean isComment(String line) {
        return !isData(line) && COMMENT.matcher(line).lookingAt() && !(line.startsWith("##") && isLabel(line));
    }

    /** Returns false only if no line that starts with this printable character is a comment. */
    static boolean mayStartComment(byte first) {
        return first <= '#' || first == '/' || first == '`' || first == 's';
    }

    static boolean isLabel(String line) {
        return !isData(line) && LABEL.matcher(start(line)).lookingAt();
    }

    /** Most lines start with a cell, and need no pattern. */
    static boolean isData(String line) {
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

    /** Passes over a program's code, if the line is the fence above it and the code is not an example's labels. */
    static boolean skipCode(TextInput input, String line) throws IOException {
        if (!CODE.matcher(start(line)).matches()) {
            return false;
        }
        input.skipLine();
        while (input.peek(0) >= 0 && input.peekLine(LOOKAHEAD).isBlank()) {
            input.skipLine();
        }
        String first = input.peekLine(LOOKAHEAD);
        if (!isLabel(first) || !first.contains(":")) {
            while (input.peek(0) >= 0 && !isFence(input.peekLine(LOOKAHEAD))) {
                input.skipLine();
            }
        }
        return true;
    }

    /**
     * Reads the label that a line starts with, and what follows it if that is no board: the value on its line, or else
     * the next paragraph. Returns whether the label announces a board.
     */
    static boolean skipLabel(TextInput input, Markup markup, String line) throws IOException {
        Matcher label = LABEL.matcher(start(line));
        var unused = label.lookingAt();
        for (int i = 0; i < label.end(); i++) {
            input.read();
        }
        if (label.group(1) != null) {
            return true;
        }
        boolean inline = label.end() < line.length();
        while (!inline
                && input.peek(0) >= 0
                && (markup.peekLine(LOOKAHEAD).isBlank() || isFence(input.peekLine(LOOKAHEAD)))) {
            input.skipLine();
        }
        for (boolean first = true;
                first || ((!inline || label.group(2) != null) && !endsParagraph(markup));
                first = false) {
            String next = markup.peekLine(LOOKAHEAD);
            if (!inline && first && isLabel(next)) {
                break;
            } else if (label.group(2) == null && listStart(next) == 0) {
                new BracketedText(input, markup).close();
                inline = true;
            }
            input.skipLine();
        }
        return false;
    }

    private static boolean endsParagraph(Markup markup) throws IOException {
        String line = markup.peekLine(LOOKAHEAD);
        return line.isBlank() || isLabel(line) || isFence(line);
    }

    private static boolean isFence(String line) {
        return line.stripLeading().startsWith("```");
    }

    static String start(String line, int length) {
        return line.length() > length ? line.substring(0, length) : line;
    }

    private static String start(String line) {
        return start(line, LOOKAHEAD);
    }
}
