package org.puzzlebox.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/** Tells from a stream's first bytes how its text is stored. */
public final class Decoding {
    private static final int SAMPLE = 512;

    private Decoding() {}

    /** Returns the text of a stream, or throws if it is not text. */
    public static Reader reader(InputStream bytes) throws IOException {
        BufferedInputStream in = new BufferedInputStream(bytes, SAMPLE);
        byte[] head = sample(in);
        if (startsWith(head, 0x1F, 0x8B)) {
            in = new BufferedInputStream(new GZIPInputStream(new Unfinished(in), 1 << 16), SAMPLE);
            head = sample(in);
        }
        Charset charset = charsetOf(head);
        if (new String(head, charset).chars().anyMatch(Decoding::isBinary)) {
            throw new IOException(
                    startsWith(head, 'P', 'K')
                            ? "this is a zip archive or a workbook, not text: unpack it, or save it as CSV"
                            : "this is a binary file, not text");
        }
        // A terminal reports the end of its input only once.
        return head.length == 0 ? Reader.nullReader() : new InputStreamReader(in, charset);
    }

    /** Takes what one read gives, and waits for a second byte unless the first is a whole, empty line. */
    private static byte[] sample(BufferedInputStream in) throws IOException {
        in.mark(SAMPLE);
        byte[] head = new byte[SAMPLE];
        int length = Math.max(0, in.read(head));
        if (length == 1 && head[0] != '\n') {
            length += in.readNBytes(head, 1, 1);
        }
        in.reset();
        return Arrays.copyOf(head, length);
    }

    private static Charset charsetOf(byte[] head) {
        if (startsWith(head, 0xFF, 0xFE) || (head.length > 1 && head[0] > 0 && head[1] == 0)) {
            return UTF_16LE;
        }
        if (startsWith(head, 0xFE, 0xFF) || (head.length > 1 && head[0] == 0 && head[1] > 0)) {
            return UTF_16BE;
        }
        return UTF_8;
    }

    private static boolean isBinary(int c) {
        return c < '\t' || (c > '\r' && c < 0x1A);
    }

    private static boolean startsWith(byte[] head, int first, int second) {
        return head.length > 1 && head[0] == (byte) first && head[1] == (byte) second;
    }

    /** GZIPInputStream drops the later members of a joined file if none of their bytes has arrived yet. */
    private static final class Unfinished extends FilterInputStream {
        Unfinished(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
