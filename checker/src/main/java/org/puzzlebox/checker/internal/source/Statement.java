package org.puzzlebox.checker.internal.source;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A top-level statement of C++, or of notes in any language with braces, told without parsing it.
 *
 * @param code its text, with comments and the insides of strings blanked
 */
record Statement(int start, int end, String code) {
    private static final Pattern OPAQUE = Pattern.compile(
            "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|`[^`]*+`");
    private static final Pattern GOES_ON = Pattern.compile("\\s*[{.;?:]");
    private static final Pattern NAME =
            Pattern.compile("(?:class|struct|namespace)\\s+(\\w+)|[^(){}=;#]*?([\\w:]+)\\s*\\([^;{]*\\{");

    /** Returns the text with its comments and the insides of its strings blanked. */
    static String code(String text) {
        return OPAQUE.matcher(text).replaceAll(found -> SourceReader.blank(found.group()));
    }

    /** Returns the statements in a range of {@link #code}. */
    static List<Statement> in(String code, int from, int to) {
        List<Statement> statements = new ArrayList<>();
        for (int at = from; at < to; at++) {
            if (!Character.isWhitespace(code.charAt(at))) {
                int end = Math.min(to, endOf(code, at));
                statements.add(new Statement(at, end, code.substring(at, end)));
                at = end - 1;
            }
        }
        return statements;
    }

    /** Returns where a statement ends: at a semicolon or a line's end outside all brackets, if nothing carries it on. */
    static int endOf(String code, int start) {
        int depth = 0;
        char last = ' ';
        for (int at = start; at < code.length(); at++) {
            char c = code.charAt(at);
            depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
            boolean open = code.charAt(start) != '#' && ("=,(+&|".indexOf(last) >= 0 || code.startsWith("=>", at - 2));
            if (depth <= 0 && c == ';') {
                return at + 1;
            } else if (depth <= 0
                    && c == '\n'
                    && !open
                    && last != '\\'
                    && !GOES_ON.matcher(code).region(at, code.length()).lookingAt()) {
                return at;
            }
            last = Character.isWhitespace(c) ? last : c;
        }
        return code.length();
    }

    /** Returns the class, namespace or function that this defines, or an empty string. */
    String name() {
        Matcher name = NAME.matcher(code);
        return !name.lookingAt() ? "" : requireNonNullElse(name.group(1), name.group(2));
    }

    /** Returns the statements between this one's first and last braces. */
    List<Statement> body(String whole) {
        int open = code.indexOf('{');
        return open < 0 ? List.of() : in(whole, start + open + 1, start + Math.max(open, code.lastIndexOf('}')));
    }

    /** Returns the other definitions of each name that is defined twice: all but the one nearest to this statement. */
    List<Statement> rivalsAmong(List<Statement> all) {
        return all.stream()
                .filter(each -> !each.name().isEmpty() && !each.code.startsWith("namespace"))
                .collect(Collectors.groupingBy(Statement::heading))
                .values()
                .stream()
                .flatMap(namesakes -> namesakes.stream()
                        .sorted(Comparator.comparingInt(each -> Math.max(each.start - end, start - each.end)))
                        .skip(1))
                .toList();
    }

    /** Functions of one name may differ in their parameters. */
    private String heading() {
        return code.replaceFirst("(?s)\\{.*", "").replaceAll("\\s", "");
    }

    /** Returns a text with this statement blanked, so that every other line keeps its number. */
    String removeFrom(String text) {
        return SourceReader.blank(text, start, end);
    }
}
