package org.puzzlebox.benchmarks.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** The table of one race, with a line for each solver. This is where its columns are declared. */
final class RaceTable {
    private static final String NONE = "-";

    private record Column(String heading, Function<Row, String> cell) {}

    private RaceTable() {}

    static ResultTable of(Results results, Race race) {
        List<Column> columns = columns(results, race);
        return new ResultTable(
                race.boards().puzzle() + " / " + race.boards().workload(),
                race.boards().details(),
                columns.stream().map(Column::heading).toList(),
                inOrder(race).stream()
                        .map(row -> new ResultTable.Line(
                                columns.stream()
                                        .map(column -> column.cell.apply(row))
                                        .toList(),
                                tone(results, race, row)))
                        .toList(),
                List.of());
    }

    private static List<Column> columns(Results results, Race race) {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column("solver", race::label));
        columns.add(new Column("time/board", RaceTable::time));
        columns.add(new Column(
                "error",
                row -> row.timing()
                        .map(timed -> NumberFormats.error(race.errorInterval(row)))
                        .orElse(NONE)));
        columns.add(new Column(
                "ratio",
                row -> race.ratio(row)
                        .map(ratio -> NumberFormats.number(ratio.value()) + "x")
                        .orElse(NONE)));
        columns.add(new Column("allocated", row -> NumberFormats.bytes(row.bytes())));
        for (String name : countNames(race.rows().stream())) {
            columns.add(new Column(name, row -> NumberFormats.count(count(row, name))));
        }
        columns.add(new Column(
                "wrong",
                row -> row.timing().isPresent() || row.isWrong()
                        ? Integer.toString(row.findings().wrong())
                        : NONE));
        if (race.rows().stream().anyMatch(row -> results.comparison(row).isPresent())) {
            columns.add(new Column(
                    "change",
                    row -> results.comparison(row).map(RaceTable::change).orElse("")));
        }
        columns.add(new Column("", race::remark));
        return columns;
    }

    /** The fastest row comes first, unless there is a history of builds to read from the oldest on. */
    static List<Row> inOrder(Race race) {
        boolean history = race.rows().stream().anyMatch(row -> row.entrant().build() > 1);
        return race.rows().stream()
                .sorted(Comparator.comparingInt(row ->
                        history && row.entrant().earlier() ? row.entrant().build() : Integer.MAX_VALUE))
                .toList();
    }

    private static Tone tone(Results results, Race race, Row row) {
        return results.comparison(row)
                        .filter(each -> each.outcome().status() != ExitStatus.OK)
                        .isPresent()
                ? Tone.BAD
                : Tone.of(race, row);
    }

    /** Returns a row's time, or its lower bound. */
    static String time(Row row) {
        if (row.timing().isPresent()) {
            return NumberFormats.time(row.nanos());
        }
        return Double.isNaN(row.leastNanos()) ? NONE : "> " + NumberFormats.time(row.leastNanos());
    }

    /** Returns the names of all that some rows have counted. */
    static List<String> countNames(Stream<Row> rows) {
        return rows.flatMap(row -> row.findings().counts().means().keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns a row's count of something, or NaN. */
    static double count(Row row, String name) {
        return row.findings().counts().means().getOrDefault(name, Double.NaN);
    }

    private static String change(Comparison comparison) {
        String mark = switch (comparison.outcome()) {
            case SLOWER -> " SLOWER";
            case INCONCLUSIVE -> " ?";
            default -> "";
        };
        return comparison
                .ratio()
                .map(ratio -> NumberFormats.change(ratio.value()) + mark)
                .orElse(comparison.outcome().toString());
    }
}
