package org.puzzlebox.checker.internal.plugin;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.puzzlebox.checker.internal.run.Traits;

/** Gives each solver of a puzzle a name that no other has. */
final class SolverNames {
    /** What follows the name of an earlier build. */
    static final String EARLIER = " (earlier)";

    private SolverNames() {}

    /**
     * Takes the solvers in classpath order. The first of a name keeps it. The others add where they are from, as in
     * {@code backtracking.py} or {@code mine@v2}. Several of one file are counted, as in {@code answer#2}.
     */
    static List<SolverInfo> assign(Map<Origin, Traits> solvers, List<Plugin> plugins) {
        List<SolverInfo> all =
                assign(Maps.filterKeys(solvers, origin -> origin.role() != Plugin.Role.EARLIER), plugins, "");
        // An earlier build meets the same built-in names as its successor.
        Map<Origin, Traits> earlier = Maps.filterKeys(
                solvers, origin -> origin.role() == Plugin.Role.EARLIER || origin.plugin() == Origin.CLASSPATH);
        all.addAll(assign(earlier, plugins, EARLIER).stream()
                .filter(SolverInfo::isEarlier)
                .toList());
        return all;
    }

    private static List<SolverInfo> assign(Map<Origin, Traits> given, List<Plugin> plugins, String suffix) {
        List<Map.Entry<Origin, Traits>> solvers = new ArrayList<>(given.entrySet());
        // Those that give only part of an answer go last, so that none hides a whole solver.
        solvers.sort((a, b) ->
                Boolean.compare(b.getValue().givesWholeAnswers(), a.getValue().givesWholeAnswers()));
        Set<String> taken = new HashSet<>();
        Map<String, String> firstSources = new HashMap<>();
        List<SolverInfo> named = new ArrayList<>();
        for (Map.Entry<Origin, Traits> solver : solvers) {
            Origin origin = solver.getKey();
            Traits traits = solver.getValue();
            String first = firstSources.putIfAbsent(traits.name(), origin.source());
            String base = first == null || first.equals(origin.source())
                    ? traits.name()
                    : withPlace(traits.name(), origin, plugins);
            String name = base;
            for (int n = 2; !taken.add(name); n++) {
                name = base + "#" + n;
            }
            named.add(new SolverInfo(name + suffix, traits, origin, origin.standalone() ? null : first));
        }
        return named;
    }

    private static String withPlace(String name, Origin origin, List<Plugin> plugins) {
        String place = origin.plugin() == Origin.CLASSPATH
                ? "built-in"
                : plugins.get(origin.plugin()).name();
        return origin.standalone() && place.equals(name)
                ? name + "." + com.google.common.io.Files.getFileExtension(origin.source())
                : name + "@" + place;
    }
}
