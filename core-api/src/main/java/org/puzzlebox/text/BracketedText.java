package org.puzzlebox.text;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import org.puzzlebox.TextInput;

/**
 * One literal of JSON, Python, Java, C or JavaScript, from its opening bracket to the matching one, spelt as JSON.
 *
 * <p>A value that is cut short ends at the first line that can't continue it, so it never swallows the next board.
 */
final class BracketedText extends Reader {
    private static final int LONGEST_KEY = 1024;

    private final TextInput input;
    private final Markup markup;
    private final int openingBrackets;
    /** A bit for each open bracket, the innermost lowest: 1 for an object. */
    private long braces;

    private int depth;
    private int quote;
    private boolean escaped;
    private int last = ',';
    private boolean atLineStart;
    private boolean ended;

    BracketedText(TextInput input, Markup markup) throws IOException {
        this.markup = markup;
        this.input = input;
        this.openingBrackets = leadingBrackets(input.peekLine(8));
    }

    /** Returns whether the matching bracket has been read. */
    boolean isComplete() {
        return ended && depth == 0;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        ended = ended || (atLineStart && !canContinue(markup.peekLine(256)));
        atLineStart = false;
        int count = 0;
        while (count < length && !ended && !atLineStart) {
            int c = input.read();
            if (c < 0) {
                ended = true;
            } else {
                into[offset + count++] = (char) track(c);
            }
        }
        return count == 0 && ended ? -1 : count;
    }

    /** Follows the nesting, and returns the character as the parser should see it. */
    private int track(int c) throws IOException {
        if (c == '\n') {
            atLineStart = true;
            ended = quote != 0;
        } else if (quote != 0) {
            quote = c == quote && !escaped ? 0 : quote;
            escaped = c == '\\' && !escaped;
        } else if (c == '#' || (c == '/' && input.peek(0) == '/')) {
            input.skipLine();
            return track('\n');
        } else if (c <= ' ' || (c >= 0xA0 && Character.isSpaceChar(c))) {
            // NumPy prints no commas.
            if (",:[{".indexOf(last) >= 0 || !startsValue(input.peek(0))) {
                return ' ';
            }
            last = ',';
            return last;
        } else if (c == '[' || c == '{' || c == '(') {
            boolean object = c == '{' && opensObject();
            braces = braces << 1 | (object ? 1 : 0);
            depth++;
            last = object ? '{' : '[';
            return last;
        } else if (c == ']' || c == '}' || c == ')') {
            last = (braces & 1) == 1 ? '}' : ']';
            braces >>>= 1;
            ended = --depth == 0;
            return last;
        } else {
            last = c;
            quote = c == '"' || c == '\'' ? c : 0;
        }
        return c;
    }

    private boolean startsValue(int c) {
        return (braces & 1) == 0 && (c == '[' || c == '\'' || (c >= '0' && c <= '9'));
    }

    /** A brace opens an object if a colon comes before any comma or bracket. Otherwise it opens an array of C. */
    private boolean opensObject() throws IOException {
        int c = 0;
        for (int ahead = 0; ahead < LONGEST_KEY && c >= 0 && ":,[]{}()".indexOf(c) < 0; ahead++) {
            c = input.peek(ahead);
        }
        return c == ':';
    }

    private boolean canContinue(String line) {
        String text = line.strip();
        if (text.isEmpty() || text.startsWith("#") || text.startsWith("//")) {
            return true;
        }
        char first = text.charAt(0);
        if (",:[{".indexOf(last) < 0) {
            // An indented line is taken to belong here even where a comma is missing, which gives one error, not many.
            return ",:]})".indexOf(first) >= 0 || line.charAt(0) != first;
        }
        if (first == '{') {
            return (braces & 1) == 0 || last == ':';
        }
        if (Character.isLetter(line.charAt(0)) && !text.contains(":")) {
            return false;
        }
        return openingBrackets < 2 || leadingBrackets(text) != openingBrackets;
    }

    private static int leadingBrackets(String text) {
        int count = 0;
        while (count < text.length() && text.charAt(count) == '[') {
            count++;
        }
        return count;
    }

    /** Passes over what is left of the value. */
    @Override
    public void close() throws IOException {
        transferTo(Writer.nullWriter());
    }
}
