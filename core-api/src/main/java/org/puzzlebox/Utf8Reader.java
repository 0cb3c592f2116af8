package org.puzzlebox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Decodes UTF-8 no further than a line at a time, so that the lines behind it can still be had as bytes.
 *
 * <p>Malformed bytes are replaced, as {@link java.io.InputStreamReader} does it.
 */
final class Utf8Reader extends Reader {
    private static final int CAPACITY = 1 << 17;

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** The blocks that are out. Their bytes come before those of the buffer. */
    private final Deque<LineBlock> blocks = new ArrayDeque<>();

    /** The arrays of blocks that are done with. They are still in the processor's cache, which fresh memory is not. */
    private final Deque<byte[]> spares = new ArrayDeque<>();

    private byte[] bytes = new byte[CAPACITY];
    private int position;
    private int limit;
    private boolean ended;

    /** A failure in looking ahead, which has to wait until the lines before it have been read. */
    private @Nullable IOException failure;

    Utf8Reader(InputStream in) {
        this.in = in;
    }

    /** Needs room for two characters, which one code point may take. */
    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        CharBuffer chars = CharBuffer.wrap(into, offset, length);
        while (true) {
            ByteBuffer line = ByteBuffer.wrap(bytes, position, afterLineFeed(position) - position);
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

    private int afterLineFeed(int from) {
        for (int i = from; i < limit; i++) {
            if (bytes[i] == '\n') {
                return i + 1;
            }
        }
        return limit;
    }

    private void fill() throws IOException {
        if (failure != null) {
            throw failure;
        }
        System.arraycopy(bytes, position, bytes, 0, limit - position);
        limit -= position;
        position = 0;
        int count = in.read(bytes, limit, CAPACITY - limit);
        ended = count < 0;
        limit += Math.max(count, 0);
    }

    /** Does {@link TextInput#peekBlock} at the start of a line. */
    @Nullable
    LineBlock peekBlock(int size) {
        try {
            if (limit - position < Math.min(size, CAPACITY / 2) && !ended && in.available() > 0) {
                fill();
            }
        } catch (IOException e) {
            failure = e;
        }
        int end = afterLineFeed(position + Math.min(size - 1, limit - position));
        while (end > position && bytes[end - 1] != '\n') {
            end--;
        }
        if (end == position) {
            return null;
        }
        blocks.add(new LineBlock(bytes, position, end, spares.poll()));
        position = end;
        return blocks.getLast();
    }

    /** Does {@link TextInput#skipBlock}. */
    void skipBlock(int length) {
        if (length == blocks.getFirst().length()) {
            spares.push(blocks.removeFirst().bytes);
            return;
        }
        int out = 0;
        for (LineBlock block : blocks) {
            out += block.length();
        }
        if (position < out) {
            int rest = limit - position;
            byte[] target = out + rest <= bytes.length ? bytes : new byte[2 * (out + rest)];
            System.arraycopy(bytes, position, target, out, rest);
            bytes = target;
            limit += out - position;
            position = out;
        }
        while (!blocks.isEmpty()) {
            LineBlock block = blocks.removeLast();
            position -= block.length();
            System.arraycopy(block.bytes, 0, bytes, position, block.length());
        }
        position += length;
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
