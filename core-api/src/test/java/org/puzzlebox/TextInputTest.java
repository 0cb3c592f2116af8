package org.puzzlebox;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
    private static List<String> lines(TextInput input) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            lines.add(input.line() + ":" + line);
        }
        return lines;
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
        String text = (!charset.equals(UTF_8) || random.nextBoolean() ? "\uFEFF" : "") + "ab" + end + end + "caf\u00E9"
                + (random.nextBoolean() ? end : "");
        byte[] bytes = text.getBytes(charset);

        assertThat(lines(TextInput.of(trickle(bytes, random)))).containsExactly("1:ab", "2:", "3:caf\u00E9");
    }

    @Test
    void utf16WithoutItsMarkIsRefused() {
        for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
            assertThatThrownBy(() -> TextInput.of(new ByteArrayInputStream("RR R\n".getBytes(charset))))
                    .hasMessageContainingAll("UTF-16 with no byte-order mark", "save it as UTF-8");
        }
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

    @ParameterizedTest
    @ValueSource(strings = {"first", "8"})
    void aLineIsReturnedWithoutWaitingForWhatFollowsItsEnd(String line) throws IOException {
        InputStream typed = new ByteArrayInputStream((line + "\r").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(available())
                        .as("bytes left, without which a terminal would block")
                        .isPositive();
                return super.read(into, offset, length);
            }
        };
        TextInput input = TextInput.of(typed);
        assertThat(input.readLine()).isEqualTo(line);
        assertThat(input.ready(0)).isFalse();
    }
}
