package org.puzzlebox.benchmarks.internal.report;

import java.util.List;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;

/** A row as every table shows it. */
record Cells(
        String solver,
        String time,
        String error,
        String ratio,
        String allocated,
        String wrong,
        String change,
        String remark) {
    static final Cells HEADINGS =
            new Cells("solver", "time/board", "error", "ratio", "allocated", "wrong", "change", "");

    static Cells of(Results results, Race race, Row row) {
        return row.timing()
                .map(timing -> new Cells(
                        race.label(row),
                        Figures.time(row.nanos()),
                        Figures.error(race.placing(row)),
                        race.ratio(row)
                                .map(ratio -> Figures.number(ratio.value()) + "x")
                                .orElse("-"),
                        Figures.bytes(row.bytes()),
                        Integer.toString(row.findings().wrong()),
                        results.comparison(row).map(Cells::change).orElse(""),
                        race.remark(row)))
                .orElseGet(() -> new Cells(race.label(row), "-", "-", "-", "-", "-", "-", race.remark(row)));
    }

    private static String change(Comparison comparison) {
        String mark = switch (comparison.outcome()) {
            case SLOWER -> " SLOWER";
            case INCONCLUSIVE -> " ?";
            default -> "";
        };
        return comparison
                .ratio()
                .map(ratio -> Figures.change(ratio.value()) + mark)
                .orElse(comparison.outcome().toString());
    }

    /** Returns the cells in order. Only a run with a gate has a column for the change. */
    List<String> columns(Results results) {
        return results.comparisons().isEmpty()
                ? List.of(solver, time, error, ratio, allocated, wrong, remark)
                : List.of(solver, time, error, ratio, allocated, wrong, change, remark);
    }

    static String title(Race race) {
        return race.course().puzzle() + " / " + race.course().workload() + " ("
                + race.course().details() + ")";
    }
}
