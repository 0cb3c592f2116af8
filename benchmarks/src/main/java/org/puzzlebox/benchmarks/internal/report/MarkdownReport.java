package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.internal.text.Printable;

/** The results for a pull request or a job summary. The verdicts come first, so nothing is printed before the end. */
final class MarkdownReport implements Report {
    @Override
    public String tables(Results results, int firstRace) {
        return "";
    }

    @Override
    public String ending(Results results) {
        return Stream.of(
                        VerdictSection.of(results).stream()
                                .map(section -> "**" + text(section.heading()) + "**\n" + list(section.lines())),
                        Stream.of(list(results.notes()).stripLeading()).filter(notes -> !notes.isEmpty()),
                        ResultTable.of(results, 0).stream().map(MarkdownReport::table))
                .flatMap(Function.identity())
                .collect(joining("\n"));
    }

    private static String list(List<String> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream().map(line -> "- " + text(line) + "\n").collect(joining("", "\n", ""));
    }

    private static String table(ResultTable table) {
        return "### " + text(table.caption()) + "\n\n"
                + line(table.headings())
                + "|---|" + "--:|".repeat(table.headings().size() - 2) + "---|\n"
                + table.lines().stream().map(line -> line(line.cells())).collect(joining())
                + list(table.notes());
    }

    private static String line(List<String> cells) {
        return cells.stream().map(MarkdownReport::text).collect(joining(" | ", "| ", " |\n"));
    }

    /** Escapes whatever could become markup, a link or a mention. */
    private static String text(String text) {
        return Printable.of(text).replaceAll("[\\\\`*_\\[\\]<>|~&#$@!]|:(?=\\S)|(?<=www)\\.", "\\\\$0");
    }
}
