package org.puzzlebox.checker.internal.source;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the code in notes and blog posts. */
final class CodeBlocks {
    private static final Pattern FENCED = Pattern.compile("(?ms)^\\h*(```|~~~)[^\\n]*\\n(.*?)(?:^\\h*\\1|\\z)");

    /** How a line of top-level code starts in any of our languages. Prose that starts so seldom goes on like code. */
    private static final Pattern CODE = Pattern.compile(
            "\\h*(?:#\\h*(?:include|define)\\b|@\\w+|(?:from [\\w.]+ )?import [\\w.*]+(?: as \\w+|, \\w+)*;?\\h*$"
                    + "|(?:public |final |abstract |export )*(?:class|struct|interface|enum|record) \\w+\\h*(?:[({:]|$|//|implements|extends)"
                    + "|(?:package|using|typedef|template|namespace|def|function|var|let|const|public|private|static|inline|int|bool|void|auto|char|vector)"
                    + "\\b[\\p{ASCII}&&[^\\n]]*[(={;])",
            Pattern.MULTILINE);

    private static final Pattern INDENTED_BLOCK = Pattern.compile("\\h*(?:class|def)\\b[^{\\n]*:\\h*(?:#.*)?\\n");
    private static final Pattern NEUTRAL = Pattern.compile("\\h*(?:$|//|/?\\*|#(?!#* \\p{Lu}))", Pattern.MULTILINE);

    /** The most characters of one statement. Without a bound, the time would grow with the square of a note's length. */
    private static final int LONGEST = 1 << 15;

    private CodeBlocks() {}

    /** Returns the text once for each piece of code in it, with all else blanked so that every line keeps its number. */
    static List<String> of(String text) {
        List<String> pieces = new ArrayList<>();
        int done = 0;
        for (Matcher fence = FENCED.matcher(text); fence.find(); done = fence.end()) {
            addUnfenced(text, done, fence.start(), pieces);
            pieces.add(only(text, fence.start(2), fence.end(2)));
        }
        addUnfenced(text, done, text.length(), pieces);
        return pieces;
    }

    /** Returns whether the text marks any of its code as Markdown does. */
    static boolean hasFences(String text) {
        return FENCED.matcher(text).find();
    }

    private static String only(String text, int from, int to) {
        return "\n".repeat(CharMatcher.is('\n').countIn(text.substring(0, from))) + text.substring(from, to);
    }

    /** A piece runs from a line that starts code, over whole statements, up to the next line of prose. */
    private static void addUnfenced(String text, int from, int to, List<String> pieces) {
        int start = -1;
        int end = from;
        for (int at = from; at <= to; ) {
            int next = endOfLine(text, at, to) + 1;
            if (at < to && CODE.matcher(text).region(at, to).lookingAt()) {
                start = start < 0 ? at : start;
                end = endOfCode(text, at, to);
                next = endOfLine(text, end, to) + 1;
            } else if (start >= 0
                    && (at == to || !NEUTRAL.matcher(text).region(at, to).lookingAt())) {
                pieces.add(withoutComments(text, start, end));
                start = -1;
            }
            at = at < to ? Math.min(next, to) : to + 1;
        }
    }

    /** Between statements, a heading may look like one language's comment and break another. */
    private static String withoutComments(String text, int from, int to) {
        return only(text, from, to).replaceAll("(?m)^#+ .*", "");
    }

    private static int endOfLine(String text, int at, int to) {
        int end = text.indexOf('\n', at);
        return end < 0 || end > to ? to : end;
    }

    private static int endOfCode(String text, int start, int to) {
        int end = endOfLine(text, start, to);
        if (!INDENTED_BLOCK.matcher(text).region(start, to).lookingAt()) {
            return start + Statement.endOf(Statement.code(text.substring(start, Math.min(to, start + LONGEST))), 0);
        }
        int depth = CharMatcher.whitespace().negate().indexIn(text, start) - start;
        for (int at = end + 1; at < to; at = endOfLine(text, at, to) + 1) {
            String line = text.substring(at, endOfLine(text, at, to));
            if (line.length() - line.stripLeading().length() > depth && !line.isBlank()) {
                end = at + line.length();
            } else if (!line.isBlank() && !line.strip().startsWith("#")) {
                break;
            }
        }
        return end;
    }
}
