package org.puzzlebox.benchmarks.internal.report;

import org.puzzlebox.benchmarks.internal.store.Results;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.internal.text.Printable;

/** The results for a pull request or a job summary. The gate's findings come first. */
final class MarkdownReport {
    private MarkdownReport() {}

    static String of(Results results) {
        return Stream.of(
                        Verdicts.of(results).stream()
                                .map(section -> "**" + text(section.heading()) + "**\n" + list(section.lines())),
                        Stream.of(list(results.notes()).stripLeading()).filter(notes -> !notes.isEmpty()),
                        results.races().stream().map(race -> table(results, race)))
                .flatMap(Function.identity())
                .collect(joining("\n"));
    }

    private static String list(List<String> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream().map(line -> "- " + text(line) + "\n").collect(joining("", "\n", ""));
    }

    private static String table(Results results, Race race) {
        List<String> headings = Cells.HEADINGS.columns(results);
        return "### " + text(Cells.title(race)) + "\n\n" + line(headings) + "|---|" + "--:|".repeat(headings.size() - 2)
                + "---|\n"
                + race.rows().stream()
                        .map(row -> line(Cells.of(results, race, row).columns(results)))
                        .collect(joining());
    }

    private static String line(List<String> cells) {
        return cells.stream().map(MarkdownReport::text).collect(joining(" | ", "| ", " |\n"));
    }

    /** Escapes whatever could become markup, a link or a mention. */
    private static String text(String text) {
        return Printable.of(text).replaceAll("[\\\\`*_\\[\\]<>|~&#$@!]|:(?=\\S)|(?<=www)\\.", "\\\\$0");
    }
}
