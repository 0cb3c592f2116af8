package org.puzzlebox.internal.discovery;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.NotFoundException;
import org.puzzlebox.UsageException;

/** The solvers of one puzzle, by priority and then in classpath order. */
public final class Ranking<C extends Candidate> {
    /** The hint for a provider that was not found. */
    static final String IS_IT_THERE = "Is its jar on the classpath?";

    private final String puzzle;
    private final List<C> all;

    /** Takes the solvers in classpath order, and what messages call their puzzle. */
    public Ranking(String puzzle, Collection<C> solvers) {
        this.puzzle = puzzle;
        this.all = new ArrayList<>(solvers);
        all.sort((a, b) -> Integer.compare(b.priority(), a.priority()));
    }

    /** Returns all solvers, whether they can run or not. */
    public List<C> all() {
        return List.copyOf(all);
    }

    /** Returns the solver of a name, or throws {@link UsageException} unless it is there and can run. */
    public C named(String name) {
        return named(name, "");
    }

    private C named(String name, String chosenBy) {
        for (C solver : all) {
            if (solver.name().equals(name)) {
                Optional<String> reason = solver.unavailableReason();
                if (reason.isPresent()) {
                    throw new UsageException(
                            "Solver \"" + name + "\" is unavailable: " + reason.get() + "." + chosenBy);
                }
                return solver;
            }
        }
        throw missing("solver \"" + name + "\"").withHint(IS_IT_THERE + chosenBy);
    }

    /** Returns the solvers that are offered a board when none is named, in order, or throws {@link UsageException}. */
    public List<C> defaults(Optional<Preference> preference) {
        List<C> ranked = new ArrayList<>();
        if (preference.isPresent()) {
            ranked.add(named(
                    preference.get().solver(),
                    " It is chosen by " + preference.get().place() + "."));
            if (preference.get().exclusive()) {
                return ranked;
            }
        }
        String chosen = ranked.isEmpty() ? null : ranked.get(0).name();
        for (C solver : all) {
            if (solver.mayBeDefault()
                    && solver.unavailableReason().isEmpty()
                    && !solver.name().equals(chosen)) {
                ranked.add(solver);
            }
        }
        if (ranked.isEmpty()) {
            throw missing("exact solver").withHint(IS_IT_THERE);
        }
        return ranked;
    }

    private NotFoundException missing(String what) {
        return new NotFoundException(what + " for " + puzzle, all.stream().map(Candidate::name));
    }
}
