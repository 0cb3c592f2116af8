package org.puzzlebox.internal.discovery;

import java.util.function.Supplier;

/**
 * A service provider whose class has been found. None of its code has run.
 *
 * @param source the jar, folder or source file that it came from
 */
public record Provider<S>(Class<?> type, Supplier<S> factory, String source) {
    /** Says that this provider is of no use, and why. */
    public Problem problem(Throwable thrown) {
        return new Problem(type.getName(), source, Problem.causeOf(thrown));
    }
}
