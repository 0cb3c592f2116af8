package org.puzzlebox;

import static java.util.Objects.requireNonNull;

/**
 * What was asked for can't be done. The message is in whole sentences, and says what to change.
 *
 * <p>The command prints the message alone and exits with 2, also if a plug-in's puzzle throws this.
 */
public class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes whole sentences. */
    public UsageException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
