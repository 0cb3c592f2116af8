package org.puzzlebox.internal.discovery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The solvers of one puzzle, by priority and then in classpath order. */
public final class Lineup {
    private final String puzzle;
    private final List<Contestant> all = new ArrayList<>();

    /** Takes the solvers of all puzzles, in classpath order. */
    public Lineup(String puzzle, Map<Origin, Traits> solvers, Map<String, String> settings) {
        this.puzzle = puzzle;
        List<Map.Entry<Origin, Traits>> own = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        // Those that give only part of an answer go last, so that none hides a whole solver.
        for (boolean whole : new boolean[] {true, false}) {
            for (Map.Entry<Origin, Traits> solver : solvers.entrySet()) {
                if (solver.getValue().puzzle().equals(puzzle)
                        && solver.getValue().whole() == whole) {
                    own.add(solver);
                    taken.add(solver.getValue().name());
                }
            }
        }
        Map<String, String> firstSources = new HashMap<>();
        for (Map.Entry<Origin, Traits> solver : own) {
            Origin origin = solver.getKey();
            Traits traits = solver.getValue();
            String first = firstSources.putIfAbsent(traits.name(), origin.source());
            String name = traits.name();
            for (int n = 2; first != null && !taken.add(name); n++) {
                name = traits.name() + "-" + n;
            }
            all.add(new Contestant(name, traits, origin, origin.givesWay() ? null : first, settings));
        }
        all.sort((a, b) -> Integer.compare(b.traits().priority(), a.traits().priority()));
    }

    /** Returns all solvers, ready or not. */
    public List<Contestant> all() {
        return List.copyOf(all);
    }

    /** Returns the solver of a name, or throws {@link ChoiceException} unless it is there and can run. */
    public Contestant named(String name) {
        return named(all, puzzle, name);
    }

    /** Does the same among any solvers. */
    public static Contestant named(List<Contestant> solvers, String puzzle, String name) {
        for (Contestant solver : solvers) {
            if (solver.name().equals(name)) {
                if (solver.traits().unavailable() != null) {
                    throw new ChoiceException("Solver \"" + name + "\" is unavailable: "
                            + solver.traits().unavailable() + ".");
                }
                return solver;
            }
        }
        throw ChoiceException.notOnClasspath(
                "solver \"" + name + "\" for " + puzzle, solvers.stream().map(Contestant::name));
    }

    /** Returns the solvers that are offered a board when none is named, in order, or throws {@link ChoiceException}. */
    public List<Contestant> defaults(Optional<Preference> preference) {
        List<Contestant> ranked = new ArrayList<>();
        if (preference.isPresent()) {
            try {
                ranked.add(named(preference.get().solver()));
            } catch (ChoiceException e) {
                throw new ChoiceException(
                        e.getMessage() + " It is chosen by " + preference.get().place() + ".");
            }
            if (preference.get().exclusive()) {
                return ranked;
            }
        }
        for (Contestant solver : all) {
            if (solver.traits().mayBeDefault()
                    && solver.isReady()
                    && !solver.name().equals(preference.map(Preference::solver).orElse(null))) {
                ranked.add(solver);
            }
        }
        if (ranked.isEmpty()) {
            throw ChoiceException.notOnClasspath(
                    "exact solver for " + puzzle, all.stream().map(Contestant::name));
        }
        return ranked;
    }
}
