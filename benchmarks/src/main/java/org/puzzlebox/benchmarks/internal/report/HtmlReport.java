package org.puzzlebox.benchmarks.internal.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.benchmarks.internal.store.Environment;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.internal.text.Plural;

/** The results as one page that needs no script and no network. */
final class HtmlReport {
    static final String TITLE = "puzzlebox benchmarks";

    private HtmlReport() {}

    static String of(Results results) throws IOException {
        Map<String, List<Race>> puzzles = Charts.byPuzzle(results);
        List<String> names = List.copyOf(puzzles.keySet());
        Html body = Html.of(
                """
                %s
                %s
                <p class=note>Each time is for one board. Answers were checked before timing, and a solver that is wrong, inexact or
                remembers boards can't win. An error or a whisker is the 95%% confidence interval of a row's ratio to the fastest, or of
                the fastest row's own time.</p>
                <nav>%s</nav>
                %s
                <h2>This run</h2>
                %s""",
                results.complete()
                        ? Html.NONE
                        : Html.of("<p class=bad>This run has not finished: rows are missing.</p>"),
                verdicts(results),
                Html.join(names.stream()
                        .filter(name -> names.size() > 1)
                        .map(name -> Html.of("<a href='#p%d'>%s</a>", names.indexOf(name), name))),
                Html.join(puzzles.entrySet().stream()
                        .map(puzzle -> Html.of(
                                "<section id=p%d><h2>%s</h2>%s</section>",
                                names.indexOf(puzzle.getKey()), puzzle.getKey(), puzzle(results, puzzle.getValue())))),
                environment(results.environment()));
        return Html.page(TITLE, body);
    }

    private static Html verdicts(Results results) {
        return Html.join(Stream.concat(
                VerdictSection.of(results).stream()
                        .map(section -> Html.of(
                                "<p class=%s>%s</p>%s",
                                section.tone().cssClass(), section.heading(), list(section.lines()))),
                results.notes().stream().map(note -> Html.of("<p class=note>%s</p>", note))));
    }

    private static Html puzzle(Results results, List<Race> races) {
        List<Html> parts = new ArrayList<>();
        for (Race race : races) {
            if (race.boards().step().isEmpty()) {
                parts.add(table(
                        RaceTable.of(results, race), Charts.of(race).stream().toList()));
            }
        }
        for (Sweep sweep : Sweep.among(races)) {
            parts.add(table(SweepTable.of(sweep), Charts.of(sweep)));
            parts.add(Html.of(
                    "<details><summary>The race at each value</summary>%s</details>",
                    Html.join(sweep.races().stream().map(race -> table(RaceTable.of(results, race), List.of())))));
        }
        Charts.bySize(races).ifPresent(chart -> parts.add(Html.of("<h3>Time against size</h3>%s", chart.figure())));
        return Html.join(parts.stream());
    }

    private static Html table(ResultTable table, List<Chart> charts) {
        return Html.of(
                "<h3>%s <small>%s</small></h3><div class=scroll><table><tr>%s</tr>%s</table></div>%s%s",
                table.title(),
                table.details(),
                Html.join(table.headings().stream()
                        .limit(table.headings().size() - 1)
                        .map(heading -> Html.of("<th>%s", heading))),
                Html.join(table.lines().stream().map(HtmlReport::line)),
                list(table.notes()),
                Html.join(charts.stream().map(Chart::figure)));
    }

    /** The remark stands under the name, which leaves a narrow screen to the figures. */
    private static Html line(ResultTable.Line line) {
        List<String> cells = line.cells();
        return Html.of(
                "<tr class=%s><td>%s <small>%s</small>%s</tr>",
                line.tone().cssClass(),
                cells.get(0),
                cells.get(cells.size() - 1),
                Html.join(cells.subList(1, cells.size() - 1).stream()
                        .map(cell -> Html.of("<td>%s", Html.micro(cell).replaceAll("(?<=\\d)x", "\u00D7")))));
    }

    private static Html list(List<String> lines) {
        return lines.isEmpty()
                ? Html.NONE
                : Html.of("<ul>%s</ul>", Html.join(lines.stream().map(line -> Html.of("<li>%s", line))));
    }

    private static Html environment(Environment run) {
        return Html.of(
                "<dl><dt>Command<dd><code>%s</code><dt>Date<dd>%s<dt>JDK<dd>%s<dt>CPU<dd>%s, %s<dt>System<dd>%s"
                        + "<dt>JVM flags<dd><code>%s</code><dt>Seed<dd>%d</dl>",
                run.command(),
                run.date(),
                run.jdk(),
                run.cpu(),
                Plural.of(run.cores(), "core"),
                run.os(),
                String.join(" ", run.flags()),
                run.seed());
    }
}
