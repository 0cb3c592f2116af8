package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;

import org.puzzlebox.checker.internal.console.EnvironmentException;

/** A solution needs a library that is not installed, or a newer interpreter. That says nothing of whether it is right. */
public final class MissingDependencyException extends EnvironmentException {
    private static final long serialVersionUID = 1;

    /** Takes what is missing, and how to install it. */
    public MissingDependencyException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    @Override
    @SuppressWarnings(
            "OverrideThrowableToString") // The name of this class would mean nothing to the solution's author.
    public String toString() {
        return getMessage();
    }
}
