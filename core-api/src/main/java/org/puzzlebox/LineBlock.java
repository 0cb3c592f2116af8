package org.puzzlebox;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.internal.text.EightBytes;

/** Whole lines of a {@link TextInput} that are still bytes. Any thread can parse them, and none has to make a string. */
public final class LineBlock {
    /** The lines, and then room to read a whole word at their last byte. */
    final byte[] bytes;

    private final int length;

    /** Reads a line straight from its bytes. Several threads may call it at once. */
    @FunctionalInterface
    public interface Parser<T> {
        /** Returns what the bytes from one index up to another mean, or null. It must neither keep nor change them. */
        @Nullable
        T parse(byte[] bytes, int from, int to);
    }

    /**
     * The values of a block's first lines.
     *
     * @param length the bytes of those lines
     */
    public record Parsed<T>(List<T> values, int length) {}

    /** Copies bytes that end with a line feed, into a spare array if that is large enough. */
    LineBlock(byte[] source, int from, int to, byte @Nullable [] spare) {
        length = to - from;
        bytes = spare != null && spare.length >= length + Long.BYTES ? spare : new byte[length + Long.BYTES];
        System.arraycopy(source, from, bytes, 0, length);
    }

    /** Returns the number of bytes. */
    public int length() {
        return length;
    }

    /** Parses lines for as long as they are printable ASCII, are not empty, and make sense to a parser. */
    public <T> Parsed<T> parse(Parser<T> parser) {
        List<T> values = new ArrayList<>();
        int position = 0;
        while (position < length) {
            int next = parseLine(position, parser, values);
            if (next < 0) {
                break;
            }
            position = next;
        }
        return new Parsed<>(values, position);
    }

    /** Returns where the next line starts, or -1. */
    private <T> int parseLine(int start, Parser<T> parser, List<T> into) {
        int end = endOfAscii(start);
        int feed = bytes[end] == '\r' ? end + 1 : end;
        T value = end > start && bytes[feed] == '\n' ? parser.parse(bytes, start, end) : null;
        if (value == null) {
            return -1;
        }
        into.add(value);
        return feed + 1;
    }

    /** Finds the first byte that has its top bit set, or that gets it by being less than a space. */
    private int endOfAscii(int start) {
        for (int at = start; ; at += Long.BYTES) {
            long word = EightBytes.get(bytes, at);
            long stops = (word | (word - ' ' * EightBytes.EACH)) & (EightBytes.EACH << 7);
            if (stops != 0) {
                return at + (Long.numberOfTrailingZeros(stops) >>> 3);
            }
        }
    }
}
