package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Style;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.internal.text.Printable;

/** The results for a terminal. */
record TextReport(Style style) implements Report {
    @Override
    public String tables(Results results, int firstRace) {
        return ResultTable.of(results, firstRace).stream()
                .map(this::table)
                .collect(joining("\n", firstRace == 0 ? "" : "\n", ""));
    }

    private String table(ResultTable table) {
        Table columns = new Table(
                IntStream.range(1, table.headings().size() - 1).boxed().toArray(Integer[]::new));
        columns.add(table.headings().toArray(String[]::new));
        table.lines().forEach(line -> columns.add(line.cells().toArray(String[]::new)));
        Stream<Tone> tones =
                Stream.concat(Stream.of(Tone.PLAIN), table.lines().stream().map(ResultTable.Line::tone));
        return style.bold(Printable.of(table.caption())) + "\n"
                + Streams.zip(columns.format(2).lines(), tones, (line, tone) -> tone.paint(line, style) + "\n")
                        .collect(joining())
                + indented(table.notes());
    }

    @Override
    public String ending(Results results) {
        return VerdictSection.of(results).stream()
                .map(section ->
                        "\n" + section.tone().paint(section.heading(), style) + "\n" + indented(section.lines()))
                .collect(joining());
    }

    private static String indented(List<String> lines) {
        return lines.stream().map(line -> "  " + Printable.of(line) + "\n").collect(joining());
    }
}
