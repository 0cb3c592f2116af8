package org.puzzlebox.checker.internal.source;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Plural;

/** Reads source files, however they were saved. */
public final class SourceReader {
    private static final int MAX_CHARS = 1 << 21;
    private static final Pattern LINE_NUMBER = Pattern.compile("(?m)^\\h*\\d+");

    private SourceReader() {}

    /** Returns the text, with plain line ends and spaces. */
    public static String read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(TextInput.of(in));
        }
    }

    private static String read(TextInput input) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int c = input.read(); c >= 0; c = input.read()) {
            // Web pages leave no-break and zero-width spaces in copied code.
            text.append(c == '\u00A0' || c == '\u200B' || c == '\u3000' ? ' ' : (char) c);
            if (text.length() > MAX_CHARS) {
                throw new IOException("a source file has at most " + Plural.of(MAX_CHARS, "character"));
            }
        }
        return withoutLineNumbers(text.toString());
    }

    /** Copying from a web page may bring each line's number along. */
    private static String withoutLineNumbers(String text) {
        boolean numbered = text.lines()
                .allMatch(line -> line.isBlank() || LINE_NUMBER.matcher(line).lookingAt());
        return numbered ? LINE_NUMBER.matcher(text).replaceAll("") : text;
    }

    /** Returns spaces for all but the line ends, so that what follows keeps its place. */
    static String blank(String text) {
        return CharMatcher.isNot('\n').replaceFrom(text, ' ');
    }

    /** Returns a text with one part {@linkplain #blank(String) blanked}. */
    static String blank(String text, int from, int to) {
        return text.substring(0, from) + blank(text.substring(from, to)) + text.substring(to);
    }
}
