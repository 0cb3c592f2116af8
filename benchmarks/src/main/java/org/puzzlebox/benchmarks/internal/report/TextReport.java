package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.internal.Table;
import org.puzzlebox.internal.Words;

/** The results for a terminal. */
public final class TextReport {
    private TextReport() {}

    /** Returns a table for each puzzle and workload. */
    public static String tables(Results results, Optional<Baseline> baseline) {
        return results.races().stream().map(race -> table(race, baseline)).collect(joining("\n"));
    }

    private static String table(Race race, Optional<Baseline> baseline) {
        Table table = baseline.isPresent() ? new Table(1, 2, 3, 4, 5, 6) : new Table(1, 2, 3, 4, 5);
        Consumer<List<String>> add = cells -> table.add(IntStream.range(0, cells.size())
                .filter(i -> i != 6 || baseline.isPresent())
                .mapToObj(cells::get)
                .toArray(String[]::new));
        add.accept(List.of("solver", "time/board", "error", "ratio", "allocated", "wrong", "change", ""));
        for (Row row : race.rows()) {
            add.accept(row.time()
                    .map(time -> List.of(
                            row.key().solver(),
                            Figures.time(time.nanos()),
                            Figures.error(time),
                            race.ratio(row),
                            Figures.bytes(time.bytes()),
                            Integer.toString(row.wrong()),
                            baseline.map(earlier -> earlier.change(row)).orElse(""),
                            race.remark(row)))
                    .orElse(List.of(row.key().solver(), "-", "-", "-", "-", "-", "-", race.remark(row))));
        }
        Race.Course course = race.course();
        return Words.printable(course.puzzle() + " / " + course.workload() + " (" + course.details() + ")") + "\n"
                + table.format(2);
    }

    /** Names the rows that fell behind the baseline, that are new, and that were asked for but are gone. */
    public static String comparison(Results results, Baseline baseline, Predicate<Row.Key> askedFor) {
        List<Row.Key> timed = results.rows()
                .filter(row -> row.time().isPresent())
                .map(Row::key)
                .toList();
        List<Row.Key> behind =
                results.rows().filter(baseline::isBehind).map(Row::key).toList();
        String rule =
                "slower than the baseline by more than " + Math.round(100 * Baseline.THRESHOLD) + "% and both errors";
        return (behind.isEmpty() ? "\nNo row is " + rule + ".\n" : section("These rows are " + rule, behind.stream()))
                + section(
                        "New since the baseline",
                        timed.stream().filter(key -> !baseline.keys().contains(key)))
                + section(
                        "Gone since the baseline",
                        baseline.keys().stream().filter(askedFor).filter(key -> !timed.contains(key)));
    }

    private static String section(String title, Stream<Row.Key> keys) {
        String lines =
                keys.map(key -> "  " + Words.printable(key.toString()) + "\n").collect(joining());
        return lines.isEmpty() ? "" : "\n" + title + ":\n" + lines;
    }
}
