package org.puzzlebox.internal.discovery;

import java.util.function.Supplier;

/**
 * A service provider that has been found. None of its code has run.
 *
 * @param id its class name, or whatever else tells it from the other providers of its source
 * @param source the jar, folder or source file that it came from
 */
public record Provider<S>(String id, Supplier<S> factory, String source) {
    /** Says that this provider is of no use, and why. */
    public ProviderFailure failure(Throwable thrown) {
        return new ProviderFailure(id, source, ProviderFailure.causeOf(thrown));
    }
}
