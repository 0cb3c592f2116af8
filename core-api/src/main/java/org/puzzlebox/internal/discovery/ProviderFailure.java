package org.puzzlebox.internal.discovery;

import com.google.common.base.Throwables;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Printable;

/** A provider that could not be loaded. */
public record ProviderFailure(String className, String source, String cause) {
    /** Says what went wrong at the root of something thrown. */
    public static String causeOf(Throwable thrown) {
        Throwable root = Throwables.getRootCause(thrown);
        return Printable.of(root instanceof UsageException usage ? usage.getMessage() : root.toString());
    }

    @Override
    public String toString() {
        return "Can't load " + className + " from " + source + ": " + cause;
    }
}
