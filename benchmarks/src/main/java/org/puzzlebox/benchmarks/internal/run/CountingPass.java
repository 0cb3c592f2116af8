package org.puzzlebox.benchmarks.internal.run;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * A pass over some boards that is no part of a race's time. It takes the solver's counts, and a rough time for planning.
 *
 * @param onlyToCount whether the pass is so slow that it is only worth making for counts
 */
record CountingPass(boolean onlyToCount) implements SolverTask<CountingPass.Outcome> {
    /**
     * Both figures are for one board.
     *
     * @param nanos NaN if no pass was made
     */
    record Outcome(double nanos, Map<String, Double> counts) implements Serializable {}

    @Override
    public <B extends Board> Outcome run(Solver<B, ?> solver, List<B> boards) {
        Map<String, Long> before = new HashMap<>(solver.counts());
        if (onlyToCount && before.isEmpty()) {
            return new Outcome(Double.NaN, Map.of());
        }
        double nanos = (double) Timeable.of(solver).time(boards) / boards.size();
        Map<String, Double> counts = new TreeMap<>();
        solver.counts()
                .forEach((name, total) ->
                        counts.put(name, (double) (total - before.getOrDefault(name, 0L)) / boards.size()));
        return new Outcome(nanos, counts);
    }
}
