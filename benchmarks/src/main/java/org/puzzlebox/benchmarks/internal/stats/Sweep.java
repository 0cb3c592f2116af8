package org.puzzlebox.benchmarks.internal.stats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** The races at the values of one parameter, in rising order. */
public record Sweep(Series series, List<Race> races) {
    /**
     * What a sweep varies.
     *
     * @param number tells the sweeps of a run apart
     * @param settings what the other parameters are set to, as in {@code balls=8}; may be empty
     */
    public record Series(int number, String puzzle, String key, String settings) {}

    /** One race's place in a sweep. */
    public record Step(Series series, int value) {}

    /** Two solvers that change places: {@code before} is clearly faster at one value, and {@code after} at a later one. */
    public record Crossing(String before, String after, int from, int to) {}

    /** Returns the sweeps among some races. */
    public static List<Sweep> among(List<Race> races) {
        Map<Series, List<Race>> sweeps = new LinkedHashMap<>();
        for (Race race : races) {
            race.boards()
                    .step()
                    .ifPresent(step -> sweeps.computeIfAbsent(step.series, series -> new ArrayList<>())
                            .add(race));
        }
        return sweeps.entrySet().stream()
                .map(each -> new Sweep(each.getKey(), each.getValue()))
                .toList();
    }

    /** Returns the parameter's value in one of a sweep's races. */
    public static int value(Race race) {
        return race.boards().step().orElseThrow().value;
    }

    /** Returns the solvers' names. They are in alphabetical order, so that every run draws a solver in the same colour. */
    public List<String> solvers() {
        return races.stream()
                .flatMap(race -> race.rows().stream())
                .map(row -> row.key().solver())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns a figure of a solver's rows by the parameter's value, wherever it is positive. */
    public SortedMap<Integer, Double> figures(String solver, ToDoubleFunction<Row> figure) {
        SortedMap<Integer, Double> figures = new TreeMap<>();
        for (Race race : races) {
            race.row(solver)
                    .map(figure::applyAsDouble)
                    .filter(each -> each > 0)
                    .ifPresent(each -> figures.put(value(race), each));
        }
        return figures;
    }

    /** Returns each place where two right solvers change places. */
    public List<Crossing> crossings() {
        List<Crossing> crossings = new ArrayList<>();
        List<String> solvers = solvers();
        for (int i = 0; i < solvers.size(); i++) {
            for (String other : solvers.subList(i + 1, solvers.size())) {
                addCrossings(solvers.get(i), other, crossings);
            }
        }
        return crossings;
    }

    private void addCrossings(String one, String other, List<Crossing> crossings) {
        String leader = "";
        int since = 0;
        for (Race race : races) {
            String faster = isClearlyFaster(race, one, other) ? one : isClearlyFaster(race, other, one) ? other : "";
            if (!faster.isEmpty()) {
                if (!leader.isEmpty() && !leader.equals(faster)) {
                    crossings.add(new Crossing(leader, faster, since, value(race)));
                }
                leader = faster;
                since = value(race);
            }
        }
    }

    private static boolean isClearlyFaster(Race race, String solver, String than) {
        return race.row(solver)
                .filter(Row::canWin)
                .flatMap(fast -> race.row(than).filter(Row::canWin).flatMap(slow -> race.between(slow, fast)))
                .filter(ratio -> ratio.low() > Race.LEAST_DIFFERENCE)
                .isPresent();
    }
}
