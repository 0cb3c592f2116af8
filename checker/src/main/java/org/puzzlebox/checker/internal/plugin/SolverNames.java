package org.puzzlebox.checker.internal.plugin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.puzzlebox.checker.internal.run.Traits;

/** Gives each solver of a puzzle a name that no other has. */
final class SolverNames {
    private SolverNames() {}

    /** Takes the solvers in classpath order. The first of a name keeps it, and the others get a number. */
    static List<SolverInfo> assign(Map<Origin, Traits> solvers) {
        List<Map.Entry<Origin, Traits>> today = new ArrayList<>();
        List<Map.Entry<Origin, Traits>> earlier = new ArrayList<>();
        for (Map.Entry<Origin, Traits> solver : solvers.entrySet()) {
            (solver.getKey().role() == Plugin.Role.EARLIER ? earlier : today).add(solver);
        }
        List<SolverInfo> all = assign(today, "");
        all.addAll(assign(earlier, " (earlier)"));
        return all;
    }

    private static List<SolverInfo> assign(List<Map.Entry<Origin, Traits>> solvers, String suffix) {
        // Those that give only part of an answer go last, so that none hides a whole solver.
        solvers.sort((a, b) ->
                Boolean.compare(b.getValue().givesWholeAnswers(), a.getValue().givesWholeAnswers()));
        Set<String> taken = new HashSet<>();
        for (Map.Entry<Origin, Traits> solver : solvers) {
            taken.add(solver.getValue().name());
        }
        Map<String, String> firstSources = new HashMap<>();
        List<SolverInfo> named = new ArrayList<>();
        for (Map.Entry<Origin, Traits> solver : solvers) {
            Origin origin = solver.getKey();
            Traits traits = solver.getValue();
            String first = firstSources.putIfAbsent(traits.name(), origin.source());
            String name = traits.name();
            for (int n = 2; first != null && !taken.add(name); n++) {
                name = traits.name() + "-" + n;
            }
            named.add(new SolverInfo(name + suffix, traits, origin, origin.standalone() ? null : first));
        }
        return named;
    }
}
