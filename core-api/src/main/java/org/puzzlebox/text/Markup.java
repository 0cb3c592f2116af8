package org.puzzlebox.text;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlebox.TextInput;

/**
 * Takes HTML and Markdown out of a text's lines, so that they read as they are shown.
 *
 * <p>It leaves a text alone until a line starts with markup or a label. A table's tags stay, since its cells would run
 * together without them. So do asterisks and underscores, which may be blanks.
 */
final class Markup {
    private static final String TAG = "</?(?:p|pre|code|div|span|strong|em|b|i|u|sup|sub|font|ul|ol|li|h[1-6]|hr|br|img"
            + "|blockquote|details|summary)(?:[ /][^<>]*)?>|<a [^<>]*>|</a>|<!--[^<>]*>";

    /** A link keeps its text. Its address stays too if that may hold a board. */
    private static final String LINK = "!?\\[(?<text>[^\\[\\]]*)]\\((?![^()]*[\\d.]{16})[^()]*\\)";

    private static final Pattern START = Pattern.compile("\\h*(?:" + TAG + "|" + LINK + "|`[^`]|> |&nbsp;)");
    private static final Pattern MARKUP = Pattern.compile(TAG + "|" + LINK
            + "|^(?:> ?)++|(?<!`)`(?!`)|\\\\(?<escaped>[\\[\\]\"*_.-])|&(?<entity>quot|apos|lt|gt|amp|nbsp|#3[49]);");
    private static final Map<String, String> ENTITIES =
            Map.of("quot", "\"", "#34", "\"", "apos", "'", "#39", "'", "lt", "<", "gt", ">", "amp", "&", "nbsp", " ");

    private final TextInput input;
    private boolean found;

    /** The offset of the end of the last line that was stripped. What an entity stood for is no markup. */
    private long strippedTo;

    Markup(TextInput input) {
        this.input = input;
    }

    /** Returns whether the text has been seen to be a document, and no mere list of boards. */
    boolean isFound() {
        return found;
    }

    /** Says that the text is a document, although no line has started with markup. */
    void expect() {
        found = true;
    }

    /** Takes the markup out of the current line, which was peeked at, and returns what is left to be read. */
    String strip(String line) throws IOException {
        found = found
                || (!Marks.isData(line)
                        && START.matcher(Marks.start(line, 1024)).lookingAt());
        if (!found || input.offset() < strippedTo || line.length() >= TextInput.MAX_LINE) {
            return line;
        }
        Matcher markup = MARKUP.matcher(line);
        String shown = markup.replaceAll(each -> Matcher.quoteReplacement(shown(markup)));
        input.shortenLine(shown);
        strippedTo = input.offset() + shown.length();
        return shown;
    }

    /** Returns the start of the current line, which is without its markup if the text is a document. */
    String peekLine(int max) throws IOException {
        return found ? Marks.start(strip(input.peekLine(TextInput.MAX_LINE)), max) : input.peekLine(max);
    }

    private static String shown(Matcher markup) {
        String entity = markup.group("entity");
        String kept = markup.group("text") != null ? markup.group("text") : markup.group("escaped");
        if (entity != null) {
            return ENTITIES.getOrDefault(entity, "");
        }
        return kept != null ? kept : markup.group().startsWith("<br") ? " " : "";
    }
}
