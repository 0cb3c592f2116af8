package org.puzzlebox.checker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Keeps the start of what a child prints on a batch. It is in a file, so that it outlasts a crash of the child. */
public final class CapturedOutput extends OutputStream {
    private static final String FILE = ".printed";
    private static final int MOST_BYTES = 1 << 13;

    private @Nullable OutputStream file;
    private int room = MOST_BYTES;

    /** Returns what the child with this folder has kept. */
    static String read(Path folder) {
        try {
            return new String(Files.readAllBytes(folder.resolve(FILE)), UTF_8);
        } catch (IOException nothingPrinted) {
            return "";
        }
    }

    /** Forgets all so far. */
    public synchronized void reset() throws IOException {
        if (file != null) {
            file.close();
            file = null;
            room = MOST_BYTES;
            Files.deleteIfExists(Path.of(FILE));
        }
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        int kept = Math.min(length, room);
        if (kept > 0) {
            file = file != null ? file : new FileOutputStream(FILE);
            file.write(bytes, offset, kept);
            room -= kept;
        }
    }
}
