package org.puzzlebox.benchmarks.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.benchmarks.internal.store.Results;

/**
 * A table as every format shows it. Its first column names the line, its last is a remark, and the others hold figures.
 *
 * @param notes sentences that follow it
 */
record ResultTable(String title, String details, List<String> headings, List<Line> lines, List<String> notes) {
    record Line(List<String> cells, Tone tone) {}

    /** Returns the tables of the races from one on: one for each sweep, and one for each other race. */
    static List<ResultTable> of(Results results, int firstRace) {
        List<Race> races = results.races().subList(firstRace, results.races().size());
        List<Sweep> sweeps = Sweep.among(races);
        List<ResultTable> tables = new ArrayList<>();
        for (Race race : races) {
            if (race.boards().step().isEmpty()) {
                tables.add(RaceTable.of(results, race));
            }
            sweeps.stream()
                    .filter(sweep -> sweep.races().get(0).equals(race))
                    .map(SweepTable::of)
                    .forEach(tables::add);
        }
        return tables;
    }

    String caption() {
        return title + " (" + details + ")";
    }
}
