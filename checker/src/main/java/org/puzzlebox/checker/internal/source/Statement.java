package org.puzzlebox.checker.internal.source;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A top-level statement of a language with braces, told without parsing it.
 *
 * @param code its text, with comments and the insides of strings blanked
 */
record Statement(int start, int end, String code) {
    private static final Pattern OPAQUE = Pattern.compile(
            "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|`[^`]*+`");
    private static final Pattern GOES_ON = Pattern.compile("\\s*[{.;?:]");
    private static final Pattern NAME = Pattern.compile(
            "\\s*(?:export\\s+(?:default\\s+)?)?"
                    + "(?:(?:class|struct|namespace|function|var|let|const(?=\\s+[\\w$]+\\s*=))\\s+([\\w$]+)|[^(){}=;#]*?([\\w:$]+)\\s*\\([^;{]*\\{)");

    /** Returns the text with its comments and the insides of its strings blanked. */
    static String code(String text) {
        return OPAQUE.matcher(text).replaceAll(found -> blank(found.group()));
    }

    /** Returns spaces for all but the line ends. */
    static String blank(String text) {
        return CharMatcher.isNot('\n').replaceFrom(text, ' ');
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

    /** Returns the class, function or variable that this defines, or an empty string. */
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
    List<Statement> rivalsAmong(List<Statement> all, Function<Statement, String> identity) {
        return all.stream()
                .filter(each -> !each.name().isEmpty() && !each.code.startsWith("namespace"))
                .collect(Collectors.groupingBy(identity))
                .values()
                .stream()
                .flatMap(namesakes -> namesakes.stream()
                        .sorted(Comparator.comparingInt(each -> Math.max(each.start - end, start - each.end)))
                        .skip(1))
                .toList();
    }

    /** Returns a text with some statements blanked, so that every other line keeps its number. */
    static String without(String text, Stream<Statement> statements) {
        StringBuilder rest = new StringBuilder(text);
        statements.forEach(each -> rest.replace(each.start, each.end, blank(text.substring(each.start, each.end))));
        return rest.toString();
    }
}
