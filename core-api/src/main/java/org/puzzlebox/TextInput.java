package org.puzzlebox;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file or stream, with line numbers.
 *
 * <p>It reads UTF-8, and UTF-16 that starts with a byte-order mark. It drops such marks and takes any line end. It
 * never waits for more input than it is asked for, so typed boards can be answered at once.
 */
public final class TextInput {
    /** The most characters that {@link #readLine} returns. */
    public static final int MAX_LINE = 1 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** So much of the first line has to look like text. */
    private static final int SAMPLE = 512;

    private final Reader source;
    private char[] buffer;
    private int position;
    private int limit;
    private long discarded;
    /** The offset up to which the current line is known to go on, so that reading it after a peek scans nothing. */
    private long scanned;

    private long line = 1;
    private long lastLine = 1;
    private boolean afterCarriageReturn;
    private boolean inOverlongLine;
    private boolean ended;

    private TextInput(Reader source, int capacity) {
        this.source = source;
        this.buffer = new char[capacity];
    }

    /** Reads a string. */
    public static TextInput of(String text) {
        return new TextInput(new StringReader(text), Math.min(text.length() + 2, 1 << 16));
    }

    /**
     * Reads a stream, which the caller closes.
     *
     * @throws IOException if the stream fails, or holds no text
     */
    public static TextInput of(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes, SAMPLE);
        // BOMInputStream is only asked for the mark, since reading through it would wait for more than was typed.
        in.mark(SAMPLE);
        ByteOrderMark mark = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()
                .getBOM();
        in.reset();
        TextInput input = new TextInput(mark == null ? new Utf8Reader(in) : new InputStreamReader(in, UTF_16), 1 << 16);
        requireText(input.peekLine(SAMPLE));
        return input;
    }

    private static void requireText(String start) throws IOException {
        if (start.chars().anyMatch(c -> c < '\t' || (c > '\r' && c < 0x1A))) {
            throw new IOException(
                    start.startsWith("PK")
                            ? "this is a zip archive or a workbook, not text: unpack it, or save it as CSV"
                            : "this is a binary file, or UTF-16 with no byte-order mark: save it as UTF-8 text");
        }
    }

    /** Returns the line, counted from 1, of what was last read. */
    public long line() {
        return lastLine;
    }

    /** Returns how many characters have been read. */
    public long offset() {
        return discarded + position;
    }

    /** Returns whether the character so far ahead can be had without waiting for it. */
    public boolean ready(int ahead) throws IOException {
        while (limit - position <= ahead + 1 && !ended && source.ready()) {
            var unused = fill();
        }
        boolean lineFeedFirst = afterCarriageReturn && position < limit && buffer[position] == '\n';
        return limit - position > ahead + (lineFeedFirst ? 1 : 0);
    }

    /** Returns a character so far ahead without reading it: {@code '\n'} for part of a line end, -1 past the end. */
    public int peek(int ahead) throws IOException {
        settle();
        while (position + ahead >= limit) {
            if (!fill()) {
                return -1;
            }
        }
        char c = buffer[position + ahead];
        return c == '\r' ? '\n' : c;
    }

    /** Reads a character: {@code '\n'} for any line end, and -1 at the end of the input. */
    public int read() throws IOException {
        int c = peek(0);
        if (c >= 0) {
            lastLine = line;
            afterCarriageReturn = buffer[position++] == '\r';
            line += c == '\n' ? 1 : 0;
        }
        return c;
    }

    /** Returns up to {@code max} characters of the current line, without reading them. */
    public String peekLine(int max) throws IOException {
        int length = lineLength(max);
        return new String(buffer, position, length);
    }

    /**
     * Returns up to so many lines from the current one on, for as long as they pass a test, without reading them. It
     * looks no further than {@link #MAX_LINE} characters.
     */
    public List<String> peekLines(int most, Predicate<String> test) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int from = 0, to = 0; lines.size() < most && peek(from) >= 0; from = ++to) {
            if (from > 0 && buffer[position + from - 1] == '\r' && endsSameLine(from)) {
                continue;
            }
            while (to < MAX_LINE && peek(to) >= 0 && peek(to) != '\n') {
                to++;
            }
            String text = new String(buffer, position + from, to - from);
            if (to >= MAX_LINE || !test.test(text)) {
                break;
            }
            lines.add(text);
        }
        return lines;
    }

    /**
     * Reads the rest of the current line and returns it without its end, or null at the end of the input.
     *
     * @throws BoardFormatException if it is longer than {@link #MAX_LINE}; the next call goes on after it
     */
    public @Nullable String readLine() throws IOException {
        if (peek(0) < 0) {
            return null;
        }
        int length = lineLength(MAX_LINE + 1);
        lastLine = line;
        if (length > MAX_LINE) {
            inOverlongLine = true;
            throw new BoardFormatException(line, "the line is longer than " + MAX_LINE + " characters");
        }
        String text = new String(buffer, position, length);
        position += length;
        passLineEnd();
        return text;
    }

    /**
     * Returns about so many bytes of whole lines, without reading them. They follow those of the blocks that are already
     * out. No other method may be called until {@link #skipBlock} has taken all blocks back.
     *
     * <p>This is a shortcut that never waits. It may return null at any line, which the other methods then have to read.
     */
    public @Nullable LineBlock peekBlock(int size) {
        if (afterCarriageReturn && position < limit && buffer[position] == '\n') {
            position++;
            afterCarriageReturn = false;
        }
        return position == limit && !afterCarriageReturn && !inOverlongLine && source instanceof Utf8Reader bytes
                ? bytes.peekBlock(size)
                : null;
    }

    /**
     * Passes over the first lines of the earliest block that is out, and takes it back for good. If those are not all of its
     * lines, the later blocks are taken back too, and reading goes on from there.
     *
     * @param length the bytes of those lines
     */
    public void skipBlock(int lines, int length) {
        ((Utf8Reader) source).skipBlock(length);
        discarded += length;
        line += lines;
        lastLine = lines == 0 ? lastLine : line - 1;
    }

    /** Puts a text in the place of the rest of the current line, which must be at least as long. */
    public void shortenLine(String text) throws IOException {
        int cut = lineLength(MAX_LINE) - text.length();
        if (cut < 0) {
            throw new IllegalArgumentException("the text is longer than the line");
        }
        position += cut;
        text.getChars(0, text.length(), buffer, position);
    }

    /** Passes over the rest of the current line, however long. */
    public void skipLine() throws IOException {
        settle();
        lastLine = line;
        discardLine();
    }

    /** Returns whether the character so far ahead, which follows a return, is part of the same line end. */
    private boolean endsSameLine(int ahead) throws IOException {
        int last = buffer[position + ahead] == '\r' && peek(ahead + 1) >= 0 ? ahead + 1 : ahead;
        return buffer[position + last] == '\n';
    }

    private void discardLine() throws IOException {
        do {
            position = endOfLine(position, limit);
        } while (position == limit && fill());
        passLineEnd();
    }

    private void passLineEnd() {
        if (position < limit) {
            afterCarriageReturn = buffer[position++] == '\r';
            line++;
        }
    }

    private int lineLength(int max) throws IOException {
        settle();
        int length = 0;
        do {
            length = endOfLine(position + length, position + Math.min(max, limit - position)) - position;
        } while (length < max && position + length == limit && fill());
        return length;
    }

    private int endOfLine(int from, int to) {
        char[] chars = buffer;
        int end = (int) Math.max(from, Math.min(to, scanned - discarded));
        while (end < to && (chars[end] > '\r' || (chars[end] != '\n' && chars[end] != '\r'))) {
            end++;
        }
        scanned = Math.max(scanned, discarded + end);
        return end;
    }

    /** Does what earlier calls put off so as not to wait. Marks can stand anywhere in files that were joined. */
    private void settle() throws IOException {
        if (inOverlongLine) {
            inOverlongLine = false;
            discardLine();
        }
        // A text that went through two conversions to Windows has two returns before each line feed.
        if (afterCarriageReturn
                && (position < limit || fill())
                && buffer[position] == '\r'
                && (position + 1 < limit || fill())
                && buffer[position + 1] == '\n') {
            position++;
        }
        while ((position < limit || fill())
                && (buffer[position] == BYTE_ORDER_MARK || (afterCarriageReturn && buffer[position] == '\n'))) {
            position++;
            afterCarriageReturn = false;
        }
        afterCarriageReturn = false;
    }

    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        discarded += position;
        limit -= position;
        position = 0;
        if (limit + 2 > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        int count = source.read(buffer, limit, buffer.length - limit);
        ended = count < 0;
        limit += Math.max(count, 0);
        return !ended;
    }
}
