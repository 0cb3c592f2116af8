package org.puzzlebox.internal.discovery;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Solver;

/**
 * A solver among the others of its puzzle.
 *
 * @param name the solver's own name, with a number added if an earlier solver has that too
 * @param shadowedBy the source of that earlier solver, unless this one gives way
 * @param settings those of its puzzle's options
 */
public record Contestant(
        String name, Traits traits, Origin origin, @Nullable String shadowedBy, Map<String, String> settings) {
    /** Returns a solver of this one's, after telling it the settings. */
    public <S extends Solver<?, ?>> S configured(S solver) {
        solver.configure(settings);
        return solver;
    }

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
