package org.puzzlebox.internal.discovery;

import java.util.Optional;
import org.puzzlebox.Solver;

/** What a {@link Ranking} needs to know of a solver. */
public interface Candidate {
    /** Returns a name that no other solver of its puzzle has. */
    String name();

    /** Returns what {@link Solver#priority} does. */
    int priority();

    /** Returns whether it may be the default without having been chosen, provided that it can run. */
    boolean mayBeDefault();

    /** Says why it can't run, if it can't. */
    Optional<String> unavailableReason();
}
