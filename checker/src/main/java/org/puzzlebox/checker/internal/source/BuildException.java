package org.puzzlebox.checker.internal.source;

import static java.util.Objects.requireNonNull;

/** A source file gives no solver. The message has the user's own line, or says which tool to install. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the cause, which may have several lines. */
    public BuildException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
