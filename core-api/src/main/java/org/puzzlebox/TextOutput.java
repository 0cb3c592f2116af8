package org.puzzlebox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.util.Objects;

/** A growing array of UTF-8, into which {@link Question#writeLine} puts answers without making strings of them. */
public final class TextOutput {
    private byte[] bytes;
    private int size;

    /** Starts with room for so many bytes. */
    public TextOutput(int capacity) {
        bytes = new byte[capacity];
    }

    /** Adds a text. */
    public void append(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        int at = extend(encoded.length);
        System.arraycopy(encoded, 0, bytes, at, encoded.length);
    }

    /** Adds so many bytes, and returns the index of the first. The caller writes them all into the {@link #array}. */
    public int extend(int length) {
        bytes = Bytes.ensureCapacity(bytes, size + length, size / 2);
        size += length;
        return size - length;
    }

    /** Returns the array that holds the text. It is good until more is added. */
    public byte[] array() {
        return bytes;
    }

    /** Returns the number of bytes in the text. */
    public int size() {
        return size;
    }

    /** Keeps only so many bytes. */
    public void truncate(int length) {
        size = Objects.checkIndex(length, size + 1);
    }

    /** Returns the text. */
    @Override
    public String toString() {
        return new String(bytes, 0, size, UTF_8);
    }
}
