package org.puzzlebox.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes the frame of a saved game, and reads one word by word.
 *
 * <p>A saved game starts with {@code puzzlebox KIND version N}. It ends with {@code end} and the CRC-32 of all words
 * before that, joined by single spaces. Only the words count, so it doesn't matter what an editor, a database or a mail
 * program does to the blanks and line ends between them.
 */
public final class SavedText {
    private static final String END = "end";

    private static final Splitter WORDS =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'))).omitEmptyStrings();

    /** The bytes of UTF-8's byte-order mark, as they come out of a reader for a Western code page. */
    private static final String MISREAD_MARK = "^\u00EF\u00BB\u00BF";

    private final List<String> words = new ArrayList<>();

    /** By word: its line, from 1. */
    private final List<Integer> lines = new ArrayList<>();

    private int next;

    private SavedText(String text) {
        int line = 0;
        for (String each : Splitter.onPattern("\r{0,2}\n|\r").split(text.replaceFirst(MISREAD_MARK, ""))) {
            line++;
            for (String word : WORDS.split(each)) {
                words.add(word);
                lines.add(line);
            }
        }
    }

    /** Returns some lines between the first line and the last of a saved game. */
    public static String write(String kind, int version, List<String> body) {
        String text = "puzzlebox " + kind + " version " + version + "\n" + String.join("\n", body) + "\n";
        return text + END + " " + checksum(WORDS.split(text)) + "\n";
    }

    private static String checksum(Iterable<String> words) {
        return HexFormat.of()
                .toHexDigits(Hashing.crc32()
                        .hashString(String.join(" ", words), UTF_8)
                        .asInt());
    }

    /** Reads the first line, and makes sure that the text is whole, so that no cut is reported as a wrong word. */
    public static SavedText open(String text, String kind, int version) {
        SavedText saved = new SavedText(text);
        if (saved.words.isEmpty()) {
            throw new IllegalArgumentException("The saved game is empty");
        }
        String header = "puzzlebox " + kind + " version ";
        String start = String.join(" ", Iterables.limit(saved.words, 4));
        if (header.startsWith(start)) {
            throw saved.cutShort();
        } else if (!start.startsWith(header)) {
            throw saved.fault(
                    0, "it starts with " + Printable.quote(start) + ", and not with \"" + header + version + "\"");
        }
        saved.next = 3;
        int found = Integer.parseInt(saved.read("[1-9]\\d{0,8}", "a version").group());
        if (found > version) {
            throw saved.fault("it has version " + found + ", but this release of puzzlebox reads only version "
                    + version + ". Restore it with a later release");
        }
        int end = saved.words.indexOf(END);
        if (end < 0 || end == saved.words.size() - 1 || saved.words.get(end + 1).length() < 8) {
            throw saved.cutShort();
        }
        return saved;
    }

    /** Returns whether the next word is of some form. */
    public boolean has(String form) {
        return words.get(next).matches(form);
    }

    /** Takes the next word, which must be of some form. The message of a fault calls that {@code what}. */
    public Matcher read(String form, String what) {
        String word = words.get(next++);
        Matcher parts = Pattern.compile(form).matcher(word);
        if (!parts.matches()) {
            throw fault("expected " + what + ", but found " + Printable.quote(word));
        }
        return parts;
    }

    /** Takes the next word, which must be this one. */
    public void expect(String word) {
        read(Pattern.quote(word), '"' + word + '"');
    }

    /** Takes a label, and returns the word after it. */
    public String field(String label, String form, String what) {
        expect(label);
        return read(form, what).group();
    }

    /** Returns whether only the last line is left. */
    public boolean isAtEnd() {
        return words.get(next).equals(END);
    }

    /** Reads the last line, whose checksum shows any damage that left a possible game. */
    public void close() {
        String expected = checksum(words.subList(0, next));
        if (!field(END, "[0-9a-f]{8}", "a checksum").equals(expected)) {
            throw fault("the checksum doesn't match, so the text was changed after it was saved");
        } else if (next < words.size()) {
            throw fault(next, "the game has ended, but " + Printable.quote(words.get(next)) + " follows");
        }
    }

    /** Returns what the rules make of the words just read, and gives their place to any refusal. */
    public <T> T check(Supplier<T> rules) {
        try {
            return rules.get();
        } catch (IllegalArgumentException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    /** Returns a fault at the word just read. */
    public IllegalArgumentException fault(String cause) {
        return fault(next - 1, cause);
    }

    private IllegalArgumentException fault(int word, String cause) {
        return new IllegalArgumentException("Line " + lines.get(word) + " of the saved game: " + cause);
    }

    private IllegalArgumentException cutShort() {
        return fault(
                words.size() - 1,
                "the text is cut short. Its last line should be \"end\" and a checksum of 8 characters");
    }
}
