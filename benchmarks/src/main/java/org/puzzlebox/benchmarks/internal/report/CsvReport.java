package org.puzzlebox.benchmarks.internal.report;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.checker.internal.console.Csv;
import org.puzzlebox.internal.text.Printable;

/** The results for a spreadsheet: a line for each row, with plain numbers. */
final class CsvReport implements Report {
    private static final ImmutableList<String> COLUMNS = ImmutableList.of(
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
            "change_high",
            "flaw",
            "timed_boards",
            "least_nanos",
            "counts");

    @Override
    public String tables(Results results, int firstRace) {
        Stream<Map<String, Object>> lines = results.races().stream()
                .skip(firstRace)
                .flatMap(race -> race.rows().stream().map(row -> cells(results, race, row)));
        return text(lines, firstRace == 0);
    }

    @Override
    public String ending(Results results) {
        Stream<Map<String, Object>> gone = results.comparisons().stream()
                .filter(each -> results.rows().noneMatch(row -> row.key().equals(each.key())))
                .map(each -> {
                    Map<String, Object> cells = cells(each.key());
                    cells.put("remark", each.note());
                    cells.put("verdict", each.outcome());
                    return cells;
                });
        return text(gone, false);
    }

    @Override
    public List<String> leftOut(Results results) {
        return Stream.concat(
                        VerdictSection.wrongAnswers(results).stream(),
                        results.errors().stream().flatMap(String::lines))
                .map(Printable::of)
                .toList();
    }

    private static String text(Stream<Map<String, Object>> lines, boolean withHeader) {
        Csv csv = new Csv(COLUMNS.toArray(String[]::new));
        int header = csv.toString().length();
        lines.forEach(cells -> csv.add(
                COLUMNS.stream().map(column -> cells.getOrDefault(column, "")).toArray()));
        return csv.toString().substring(withHeader ? 0 : header);
    }

    private static Map<String, Object> cells(Row.Key key) {
        return new HashMap<>(Map.of("puzzle", key.puzzle(), "workload", key.workload(), "solver", key.solver()));
    }

    private static Map<String, Object> cells(Results results, Race race, Row row) {
        Map<String, Object> cells = cells(row.key());
        cells.put("source", row.entrant().source());
        cells.put("status", row.status());
        cells.put("nanos", number(row.nanos()));
        cells.put("bytes", number(row.bytes()));
        cells.put("wrong", row.findings().wrong());
        cells.put("unchecked", row.findings().unchecked());
        cells.put("remark", race.remark(row));
        cells.put("flaw", row.flaw().orElse(""));
        cells.put("least_nanos", number(row.leastNanos()));
        cells.put(
                "counts",
                Joiner.on("; ")
                        .withKeyValueSeparator('=')
                        .join(row.findings().counts().means()));
        row.timing().ifPresent(timing -> {
            Interval interval = race.errorInterval(row);
            cells.put("error", interval.measured() ? number(interval.error()) : "");
            cells.put("timed_boards", timing.boards());
        });
        race.ratio(row).ifPresent(ratio -> cells.put("ratio", number(ratio.value())));
        results.comparison(row).ifPresent(comparison -> cells.put("verdict", comparison.outcome()));
        results.comparison(row).flatMap(Comparison::ratio).ifPresent(change -> {
            cells.put("change", number(change.value()));
            cells.put("change_low", number(change.low()));
            cells.put("change_high", number(change.high()));
        });
        return cells;
    }

    private static Object number(double value) {
        return Double.isFinite(value) ? BigDecimal.valueOf(value).round(new MathContext(4)) : "";
    }
}
