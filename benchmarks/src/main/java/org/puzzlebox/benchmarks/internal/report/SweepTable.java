package org.puzzlebox.benchmarks.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Growth;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.internal.text.Plural;

/** The table of a sweep, with a line for each value and a column for each solver's time and for each of its counts. */
final class SweepTable {
    private record Column(String heading, Function<Race, String> cell) {}

    private SweepTable() {}

    static ResultTable of(Sweep sweep) {
        List<Column> columns = columns(sweep);
        Sweep.Series series = sweep.series();
        return new ResultTable(
                series.puzzle() + " by " + series.key(),
                (series.settings().isEmpty() ? "" : series.settings() + "; ") + "each figure is for one board",
                columns.stream().map(Column::heading).toList(),
                sweep.races().stream()
                        .map(race -> new ResultTable.Line(
                                columns.stream()
                                        .map(column -> column.cell.apply(race))
                                        .toList(),
                                race.rows().stream().anyMatch(row -> Tone.of(race, row) == Tone.BAD)
                                        ? Tone.BAD
                                        : Tone.PLAIN))
                        .toList(),
                notes(sweep));
    }

    private static List<Column> columns(Sweep sweep) {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column(sweep.series().key(), race -> Integer.toString(Sweep.value(race))));
        for (String solver : sweep.solvers()) {
            columns.add(new Column(
                    solver, race -> race.row(solver).map(row -> time(race, row)).orElse("-")));
        }
        for (String name : countNames(sweep)) {
            for (String solver : sweep.solvers()) {
                if (!sweep.figures(solver, row -> RaceTable.count(row, name)).isEmpty()) {
                    columns.add(new Column(
                            name + ": " + solver,
                            race -> race.row(solver)
                                    .map(row -> NumberFormats.count(RaceTable.count(row, name)) + star(race, row))
                                    .orElse("-")));
                }
            }
        }
        columns.add(new Column("", race -> ""));
        return columns;
    }

    static List<String> countNames(Sweep sweep) {
        return RaceTable.countNames(sweep.races().stream().flatMap(race -> race.rows().stream()));
    }

    private static String time(Race race, Row row) {
        if (row.timing().isEmpty()) {
            return Double.isNaN(row.leastNanos()) ? row.status().toString() : RaceTable.time(row);
        }
        Optional<String> ratio = race.ratio(row)
                .filter(any -> race.rows().size() > 1)
                .map(each -> NumberFormats.number(each.value()) + "x");
        return RaceTable.time(row)
                + star(race, row)
                + row.flaw().or(() -> ratio).map(word -> " (" + word + ")").orElse("");
    }

    private static String star(Race race, Row row) {
        return race.fewerBoards(row).isPresent() ? "*" : "";
    }

    private static List<String> notes(Sweep sweep) {
        String key = sweep.series().key();
        List<String> notes = new ArrayList<>();
        for (String solver : sweep.solvers()) {
            List<String> laws = new ArrayList<>();
            growth("its time", sweep.figures(solver, row -> row.canWin() ? row.nanos() : Double.NaN), key)
                    .ifPresent(laws::add);
            for (String name : countNames(sweep)) {
                growth("its count of " + name, sweep.figures(solver, row -> RaceTable.count(row, name)), key)
                        .ifPresent(laws::add);
            }
            if (!laws.isEmpty()) {
                notes.add(solver + ": " + String.join("; ", laws) + ".");
            }
        }
        for (Sweep.Crossing crossing : sweep.crossings()) {
            notes.add(crossing.after() + " overtakes " + crossing.before() + " between " + key + "=" + crossing.from()
                    + " and " + key + "=" + crossing.to() + ".");
        }
        sweep.solvers().forEach(solver -> notes.addAll(shortfalls(sweep, solver)));
        return notes;
    }

    private static Optional<String> growth(String what, SortedMap<Integer, Double> costs, String key) {
        return Growth.of(costs)
                .map(growth -> what
                        + switch (growth.law()) {
                            case LEVEL -> " hardly changes";
                            case POWER -> String.format(Locale.ROOT, " goes as about %s^%.1f", key, growth.rate());
                            case EXPONENTIAL ->
                                (growth.rate() > 1 ? " grows about " : " falls about ")
                                        + NumberFormats.factor(Math.max(growth.rate(), 1 / growth.rate()))
                                        + "x for each step";
                        });
    }

    /** Says where a solver was timed on fewer boards, and why it first had no time. */
    private static List<String> shortfalls(Sweep sweep, String solver) {
        List<String> partial = new ArrayList<>();
        Optional<String> untimed = Optional.empty();
        for (Race race : sweep.races()) {
            Optional<Row> row = race.row(solver);
            String at = " at " + race.boards().workload();
            row.flatMap(race::fewerBoards).ifPresent(boards -> partial.add(Plural.of(boards, "board") + at));
            if (untimed.isEmpty()) {
                untimed =
                        row.filter(each -> each.timing().isEmpty()).map(each -> solver + at + ": " + race.remark(each));
            }
        }
        Stream<String> starred = partial.isEmpty()
                ? Stream.empty()
                : Stream.of("* " + solver + " was measured on the first " + String.join(", ", partial) + ".");
        return Stream.concat(starred, untimed.stream()).toList();
    }
}
