package org.puzzlebox.checker.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Board;
import org.puzzlebox.checker.Doubling;

class BoardInputTest {
    private final List<String> items = new ArrayList<>();

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return packed.toByteArray();
    }

    /** Reads the bytes a few at a time, as they may come from a pipe, and asks for none after their end. */
    private List<String> read(byte[] bytes) {
        InputStream pipe = new ByteArrayInputStream(bytes) {
            private boolean ended;

            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(ended).as("a terminal reports its end only once").isFalse();
                int count = super.read(into, offset, Math.min(length, 3));
                ended = count < 0;
                return count;
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        new BoardInput<>(
                        new Doubling(),
                        pipe,
                        item -> items.addAll(
                                item.boards().isEmpty()
                                        ? List.of(item.message(item.fault()))
                                        : Lists.transform(item.boards(), Board::toLine)))
                .read(List.of(), List.of("-"));
        return items;
    }

    @Test
    void joinedGzipFilesAreReadToTheEnd() throws IOException {
        assertThat(read(Bytes.concat(gzip("1\r\n"), gzip("\uFEFF2\n")))).containsExactly("1", "2");
    }

    @Test
    void aCutGzipFileIsAnError() throws IOException {
        byte[] packed = gzip("7\n".repeat(500));
        assertThat(read(Arrays.copyOf(packed, packed.length - 10)))
                .last()
                .asString()
                .endsWith("the file is cut short");
    }

    @Test
    void junkAfterAGzipFileIsAnError() throws IOException {
        assertThat(read(Bytes.concat(gzip("1\n"), "more\n".getBytes(UTF_8))))
                .last()
                .asString()
                .startsWith("<stdin>");
    }

    @Test
    void anEmptyInputEndsAtOnce() {
        assertThat(read(new byte[0])).containsExactly("<stdin>: found no double board");
    }
}
