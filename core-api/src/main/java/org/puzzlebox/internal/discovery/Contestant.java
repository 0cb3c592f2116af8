package org.puzzlebox.internal.discovery;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A solver among the others of its puzzle.
 *
 * @param name the solver's own name, with a number added if an earlier solver has that too
 * @param shadowedBy the source of that earlier solver, unless this one gives way
 */
public record Contestant(
        String name, Traits traits, Origin origin, @Nullable String shadowedBy) {
    /** Returns whether the solver can run, and its own name leads to it. */
    public boolean isReady() {
        return reason().isEmpty();
    }

    /** Says why the solver is not ready. */
    public Optional<String> reason() {
        return Optional.ofNullable(
                shadowedBy != null ? "the one in " + shadowedBy + " comes first" : traits.unavailable());
    }
}
