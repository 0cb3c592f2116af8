package org.puzzlebox;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ends a search whose thread was interrupted. Subclasses carry what it had found. The interrupt stays set. */
public class SearchInterruptedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Reports a search that has nothing to show. */
    public SearchInterruptedException() {
        this("no answer yet");
    }

    /** Reports a search with a few words on how far it got, such as {@code at least 12 moves}. */
    public SearchInterruptedException(String progress) {
        super(progress);
    }

    /** Ends the current search if its thread is interrupted. */
    public static void throwIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new SearchInterruptedException();
        }
    }

    /** Returns what the search had found, as JSON fields like those of {@link Question#json}. */
    public Map<String, @Nullable Object> json() {
        return Map.of();
    }
}
