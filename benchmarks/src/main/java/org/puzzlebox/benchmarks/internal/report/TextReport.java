package org.puzzlebox.benchmarks.internal.report;

import org.puzzlebox.benchmarks.internal.store.Results;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.internal.text.Printable;

/** The results for a terminal. */
final class TextReport {
    private TextReport() {}

    static String of(Results results) {
        return results.races().stream().map(race -> table(results, race)).collect(joining("\n"))
                + Verdicts.of(results).stream()
                        .map(section -> "\n" + section.heading() + "\n"
                                + section.lines().stream()
                                        .map(line -> "  " + Printable.of(line) + "\n")
                                        .collect(joining()))
                        .collect(joining());
    }

    private static String table(Results results, Race race) {
        Table table = results.comparisons().isEmpty() ? new Table(1, 2, 3, 4, 5) : new Table(1, 2, 3, 4, 5, 6);
        Stream.concat(Stream.of(Cells.HEADINGS), race.rows().stream().map(row -> Cells.of(results, race, row)))
                .forEach(cells -> table.add(cells.columns(results).toArray(String[]::new)));
        return Printable.of(Cells.title(race)) + "\n" + table.format(2);
    }
}
