package org.puzzlebox.benchmarks.internal.report;

import org.puzzlebox.benchmarks.internal.store.Results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Timing;
import org.puzzlebox.checker.internal.console.Csv;

/** The results for a spreadsheet: a line for each row, with plain numbers. */
final class CsvReport {
    private CsvReport() {}

    static String of(Results results) {
        Csv csv = new Csv(
                "puzzle",
                "workload",
                "solver",
                "source",
                "status",
                "nanos",
                "error",
                "ratio",
                "bytes",
                "wrong",
                "unchecked",
                "remark",
                "verdict",
                "change",
                "change_low",
                "change_high");
        for (Race race : results.races()) {
            for (Row row : race.rows()) {
                Optional<Timing> timing = row.timing();
                Optional<Interval> change = results.comparison(row).flatMap(Comparison::ratio);
                csv.add(
                        row.key().puzzle(),
                        row.key().workload(),
                        row.key().solver(),
                        row.entrant().source(),
                        row.status().toString(),
                        number(timing.map(time -> row.nanos())),
                        number(timing.map(time -> race.placing(row))
                                .filter(Interval::measured)
                                .map(Interval::error)),
                        number(timing.flatMap(time -> race.ratio(row)).map(Interval::value)),
                        number(Optional.of(row.bytes())),
                        row.findings().wrong(),
                        row.findings().unchecked(),
                        race.remark(row),
                        results.comparison(row)
                                .map(each -> each.outcome().toString())
                                .orElse(""),
                        number(change.map(Interval::value)),
                        number(change.map(Interval::low)),
                        number(change.map(Interval::high)));
            }
        }
        for (Comparison gone : results.comparisons()) {
            if (results.rows().noneMatch(row -> row.key().equals(gone.key()))) {
                csv.add(
                        gone.key().puzzle(),
                        gone.key().workload(),
                        gone.key().solver(),
                        "",
                        "",
                        "",
                        "",
                        "",
                        "",
                        "",
                        "",
                        gone.note(),
                        gone.outcome().toString(),
                        "",
                        "",
                        "");
            }
        }
        return csv.toString();
    }

    private static Object number(Optional<Double> value) {
        return value.filter(Double::isFinite)
                .<Object>map(each -> BigDecimal.valueOf(each).round(new MathContext(4)))
                .orElse("");
    }
}
