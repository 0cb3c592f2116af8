package org.puzzlebox.checker.internal.console;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Printable;

/** Writes commands that can be pasted into the user's shell, and reads the arguments that people write in files. */
public final class Shell {
    private static final Pattern PIECE = Pattern.compile("\\G(?:([\\h\\v]+)|([^\\h\\v'\"]+)|'([^']*)'|\"([^\"]*)\")");

    private Shell() {}

    /**
     * Splits a line into words, or throws {@link UsageException}. Quotes keep spaces, a word that starts with {@code #}
     * begins a comment, and a backslash is only a backslash, as it is in a Windows path.
     */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        boolean inWord = false;
        Matcher piece = PIECE.matcher(line);
        for (int at = 0; at < line.length() && (inWord || line.charAt(at) != '#'); at = piece.end()) {
            if (!piece.find()) {
                throw new UsageException("a quote is not closed: " + Printable.quote(line.substring(at)));
            }
            if (piece.group(1) == null) {
                String text = piece.group(2) != null
                        ? piece.group(2)
                        : piece.group(3) != null ? piece.group(3) : piece.group(4);
                words.add((inWord ? words.remove(words.size() - 1) : "") + text);
            }
            inWord = piece.group(1) == null;
        }
        return words;
    }

    /** Returns a puzzlebox command with these arguments, under the name by which the user ran it. */
    public static String command(List<String> arguments) {
        return line(Stream.concat(Stream.of(System.getProperty("puzzlebox.command", "puzzlebox")), arguments.stream())
                .toList());
    }

    /** Returns words as a command line for this system. */
    public static String line(List<String> words) {
        return words.stream()
                .map(File.separatorChar == '\\' ? Shell::forCmd : Shell::forSh)
                .collect(joining(" "));
    }

    static String forSh(String word) {
        return word.matches("[\\w./:=,+@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** A percent sign is live even between quotes, and backslashes are special only before a quote. */
    static String forCmd(String word) {
        return word.matches("[\\w./:+@\\\\-]+")
                ? word
                : '"'
                        + word.replaceAll("(\\\\*)(?=[\"%]|$)", "$1$1")
                                .replace("\"", "\"\"")
                                .replace("%", "\"^%\"")
                        + '"';
    }
}
