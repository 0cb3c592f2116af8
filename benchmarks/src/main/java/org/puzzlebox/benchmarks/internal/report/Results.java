package org.puzzlebox.benchmarks.internal.report;

import java.util.List;
import java.util.stream.Stream;

/**
 * A run, so far.
 *
 * @param complete whether every planned row is here
 */
public record Results(Environment environment, List<Race> races, boolean complete) {
    /** Copies the races. */
    public Results {
        races = List.copyOf(races);
    }

    /** Returns the rows of all races. */
    public Stream<Row> rows() {
        return races.stream().flatMap(race -> race.rows().stream());
    }
}
