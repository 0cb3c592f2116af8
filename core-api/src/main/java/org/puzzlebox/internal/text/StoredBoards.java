package org.puzzlebox.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the boards that a long search has found, which a puzzle keeps among its resources. */
public final class StoredBoards {
    private StoredBoards() {}

    /** Returns the lines that are no comments, and closes the resource. Only its own module can open one. */
    public static Stream<String> lines(@Nullable InputStream resource) {
        try (InputStream in = requireNonNull(resource, "the stored boards are missing from the jar")) {
            return new String(in.readAllBytes(), UTF_8).lines().filter(line -> !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
