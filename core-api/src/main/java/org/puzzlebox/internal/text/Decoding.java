package org.puzzlebox.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Shorts;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** Turns a stream into text. It goes by the bytes alone, and never by how many of them have arrived. */
public final class Decoding {
    private static final int SAMPLE = 512;

    private Decoding() {}

    /** Returns the text of a stream, or throws if it is not text. */
    public static Reader reader(InputStream bytes) throws IOException {
        BufferedInputStream in = new BufferedInputStream(bytes, SAMPLE);
        byte[] head = firstLine(in);
        if (head.length > 1 && head[0] == 0x1F && GzipCompressorInputStream.matches(head, head.length)) {
            in = new BufferedInputStream(
                    GzipCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get(),
                    1 << 16);
            head = firstLine(in);
        }
        Charset charset = charsetOf(head);
        String start = new String(head, charset);
        if (start.chars().anyMatch(c -> c < '\t' || (c > '\r' && c < 0x1A))) {
            throw new IOException(
                    start.startsWith("PK")
                            ? "this is a zip archive or a workbook, not text: unpack it, or save it as CSV"
                            : "this is a binary file, not text");
        }
        // A terminal reports the end of its input only once.
        return head.length == 0 ? Reader.nullReader() : new InputStreamReader(in, charset);
    }

    /** Looks at two bytes or more, but at none past a line's end: someone may be waiting for that line's answer. */
    private static byte[] firstLine(BufferedInputStream in) throws IOException {
        in.mark(SAMPLE);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        for (int b = 0;
                head.size() < SAMPLE && (head.size() < 2 || (b != '\n' && b != '\r')) && (b = in.read()) >= 0; ) {
            head.write(b);
        }
        in.reset();
        return head.toByteArray();
    }

    /** UTF-16 starts with a byte-order mark, or else with a character one of whose bytes is 0. */
    private static Charset charsetOf(byte[] head) {
        int first = head.length < 2 ? 0 : Shorts.fromBytes(head[0], head[1]) & 0xFFFF;
        return first == 0xFFFE || (first != 0 && (first & 0x80FF) == 0)
                ? UTF_16LE
                : first == 0xFEFF || (first > 0 && first < 0x80) ? UTF_16BE : UTF_8;
    }
}
