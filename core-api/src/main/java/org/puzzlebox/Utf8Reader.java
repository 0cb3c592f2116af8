package org.puzzlebox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import org.puzzlebox.internal.text.EightBytes;

/**
 * Decodes UTF-8 no further than a line at a time, so that the lines behind it can still be parsed as bytes.
 *
 * <p>Malformed bytes are replaced, as {@link java.io.InputStreamReader} does it.
 */
final class Utf8Reader extends Reader {
    private static final int CAPACITY = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** The bytes so far, and then a zero and room to read a whole word with it. */
    private final byte[] bytes = new byte[CAPACITY + Long.BYTES];

    private int position;
    private int limit;
    private boolean ended;

    Utf8Reader(InputStream in) {
        this.in = in;
    }

    /** Needs room for two characters, which one code point may take. */
    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        CharBuffer chars = CharBuffer.wrap(into, offset, length);
        while (true) {
            ByteBuffer line = ByteBuffer.wrap(bytes, position, afterLineFeed() - position);
            var unused = decoder.decode(line, chars, ended);
            position = line.position();
            if (chars.position() > offset) {
                return chars.position() - offset;
            } else if (ended) {
                return -1;
            }
            fill();
        }
    }

    private int afterLineFeed() {
        for (int i = position; i < limit; i++) {
            if (bytes[i] == '\n') {
                return i + 1;
            }
        }
        return limit;
    }

    private void fill() throws IOException {
        System.arraycopy(bytes, position, bytes, 0, limit - position);
        limit -= position;
        position = 0;
        int count = in.read(bytes, limit, CAPACITY - limit);
        ended = count < 0;
        limit += Math.max(count, 0);
        bytes[limit] = 0;
    }

    /** Does {@link TextInput#readAsciiLines} at the start of a line, and returns how many bytes that took. */
    <T> int readAsciiLines(TextInput.AsciiParser<T> parser, int most, List<T> into) {
        int start = position;
        boolean more = true;
        while (more && into.size() < most) {
            more = readAsciiLine(parser, into);
        }
        return position - start;
    }

    private <T> boolean readAsciiLine(TextInput.AsciiParser<T> parser, List<T> into) {
        int end = endOfAscii();
        int feed = bytes[end] == '\r' ? end + 1 : end;
        T value = end > position && bytes[feed] == '\n' ? parser.parse(bytes, position, end) : null;
        if (value == null) {
            return false;
        }
        into.add(value);
        position = feed + 1;
        return true;
    }

    /** Finds the first byte that has its top bit set, or that gets it by being less than a space. */
    private int endOfAscii() {
        for (int at = position; ; at += Long.BYTES) {
            long word = EightBytes.get(bytes, at);
            long stops = (word | (word - ' ' * EightBytes.EACH)) & (EightBytes.EACH << 7);
            if (stops != 0) {
                return at + (Long.numberOfTrailingZeros(stops) >>> 3);
            }
        }
    }

    @Override
    public boolean ready() throws IOException {
        return position < limit || in.available() > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
