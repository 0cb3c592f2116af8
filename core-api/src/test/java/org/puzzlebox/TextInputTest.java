package org.puzzlebox;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TextInputTest {
    private static List<String> lines(TextInput input) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            lines.add(input.line() + ":" + line);
        }
        return lines;
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    /** Gives out a few bytes at a time, as a pipe may. */
    private static InputStream trickle(byte[] bytes, Random random) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + random.nextInt(5)));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
    }

    @Property(seed = "1", tries = 300)
    void anyEncodingAndLineEndGivesTheSameLines(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String end = List.of("\n", "\r\n", "\r", "\r\r\n").get(random.nextInt(4));
        Charset charset = List.of(UTF_8, UTF_16LE, UTF_16BE).get(random.nextInt(3));
        String text = (random.nextBoolean() ? "\uFEFF" : "") + "ab" + end + end + "caf\u00E9"
                + (random.nextBoolean() ? end : "");
        byte[] bytes = random.nextBoolean() ? gzip(text.getBytes(charset)) : text.getBytes(charset);

        assertThat(lines(TextInput.of(trickle(bytes, random)))).containsExactly("1:ab", "2:", "3:caf\u00E9");
    }

    @Test
    void joinedGzipFilesAreReadToTheEnd() throws IOException {
        byte[] both = Bytes.concat(gzip("a\n".getBytes(UTF_8)), gzip("\uFEFFb\n".getBytes(UTF_8)));
        assertThat(lines(TextInput.of(trickle(both, new Random(1))))).containsExactly("1:a", "2:b");
    }

    @Test
    void aCutGzipFileIsAnError() throws IOException {
        byte[] packed = gzip("a line\n".repeat(500).getBytes(UTF_8));
        assertThatThrownBy(() -> lines(TextInput.of(new ByteArrayInputStream(packed, 0, packed.length - 10))))
                .isInstanceOf(EOFException.class);
    }

    @Test
    void junkAfterAGzipFileIsAnError() throws IOException {
        byte[] packed = Bytes.concat(gzip("a\n".getBytes(UTF_8)), "more\n".getBytes(UTF_8));
        assertThatThrownBy(() -> lines(TextInput.of(new ByteArrayInputStream(packed))))
                .isInstanceOf(IOException.class);
    }

    @Test
    void anOverlongLineIsRefusedAndTheNextIsRead() throws IOException {
        TextInput input = TextInput.of("x".repeat(3 * TextInput.MAX_LINE) + "\r\nnext");
        assertThatThrownBy(input::readLine)
                .isInstanceOf(BoardFormatException.class)
                .hasMessageContaining("longer than");
        assertThat(lines(input)).containsExactly("2:next");
    }

    @Test
    void binaryFilesAreRefused() {
        assertThatThrownBy(() -> TextInput.of(new ByteArrayInputStream(new byte[] {'P', 'K', 3, 4, 0})))
                .hasMessageContaining("zip archive");
        assertThatThrownBy(() -> TextInput.of(new ByteArrayInputStream(new byte[100])))
                .hasMessageContaining("binary");
    }

    @Test
    void aLineIsReturnedWithoutWaitingForWhatFollowsItsEnd() throws IOException {
        InputStream typed = new ByteArrayInputStream("first\r".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(available())
                        .as("bytes left, without which a terminal would block")
                        .isPositive();
                return super.read(into, offset, length);
            }
        };
        TextInput input = TextInput.of(typed);
        assertThat(input.readLine()).isEqualTo("first");
        assertThat(input.ready(0)).isFalse();
    }
}
