package org.puzzlebox.benchmarks.internal.run;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.benchmarks.internal.stats.Counts;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * A pass over some boards that is no part of a race's time. It takes the solver's counts, and a rough time for planning.
 *
 * @param onlyToCount whether the pass is so slow that it is only worth making for counts
 */
record CountingPass(boolean onlyToCount) implements SolverTask<CountingPass.Outcome> {
    /**
     * What the pass found.
     *
     * @param nanos the time for a board, or NaN if no pass was made
     */
    record Outcome(double nanos, Counts counts) implements Serializable {}

    @Override
    public <B extends Board> Outcome run(Solver<B, ?> solver, List<B> boards) {
        Map<String, Long> before = new HashMap<>(solver.counts());
        if (onlyToCount && before.isEmpty()) {
            return new Outcome(Double.NaN, Counts.NONE);
        }
        Timeable<B> calls = Timeable.of(solver);
        NavigableMap<Integer, Map<String, Double>> means = new TreeMap<>();
        double nanos = 0;
        for (int from = 0; from < boards.size(); from = means.lastKey()) {
            int to = Math.min(boards.size(), Math.max(1, 2 * from));
            nanos += (double) calls.time(List.copyOf(boards.subList(from, to)));
            Map<String, Double> mean = new TreeMap<>();
            solver.counts()
                    .forEach((name, total) -> mean.put(name, (double) (total - before.getOrDefault(name, 0L)) / to));
            means.put(to, mean);
        }
        return new Outcome(nanos / boards.size(), new Counts(means));
    }
}
