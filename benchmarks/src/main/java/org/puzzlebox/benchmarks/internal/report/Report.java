package org.puzzlebox.benchmarks.internal.report;

import java.util.List;
import org.puzzlebox.benchmarks.internal.store.Results;

/** Prints a run in one format: each table as its race ends, and then the verdicts. */
public interface Report {
    /** Returns what is to be printed of the races from one on, which have ended. */
    String tables(Results results, int firstRace);

    /** Returns what is to be printed when the run ends. */
    String ending(Results results);

    /** Returns the messages that the format has no place for. */
    default List<String> leftOut(Results results) {
        return List.of();
    }
}
