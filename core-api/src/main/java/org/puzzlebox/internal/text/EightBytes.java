package org.puzzlebox.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes eight bytes of an array as one word, the first byte lowest, so that text is handled in bulk. */
public final class EightBytes {
    /** A byte times this stands in all eight places. */
    public static final long EACH = 0x0101_0101_0101_0101L;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private EightBytes() {}

    /** Returns the bytes from an index on. */
    public static long get(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }

    /** Sets the bytes from an index on. */
    public static void set(byte[] bytes, int at, long word) {
        WORDS.set(bytes, at, word);
    }
}
