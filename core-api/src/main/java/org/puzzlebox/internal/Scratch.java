package org.puzzlebox.internal;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that is removed when it is closed. */
public record Scratch(Path path) implements AutoCloseable {
    /** Makes a new, empty folder. */
    public static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory("puzzlebox-"));
    }

    /** Removes the folder, as far as that is possible. */
    @Override
    public void close() {
        try {
            MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            // A leftover in the temporary folder is not worth failing a finished run for.
        }
    }
}
