package org.puzzlebox.benchmarks.internal.report;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.internal.text.Plural;

/** The results as one page that needs no script and no network. */
final class HtmlReport {
    private HtmlReport() {}

    static String of(Results results) throws IOException {
        Map<String, List<Race>> puzzles = results.races().stream()
                .collect(
                        Collectors.groupingBy(race -> race.course().puzzle(), LinkedHashMap::new, Collectors.toList()));
        List<String> names = List.copyOf(puzzles.keySet());
        Html body = Html.of(
                """
                        %s
                        <p class=note>Time per board, on log scales: shorter is faster. Whiskers and errors are 95%% confidence
                        intervals of a row beside the winner, over forks that took turns. Answers were checked before timing, and
                        a solver that is wrong, inexact or remembers boards can't win.</p>
                        %s
                        <nav>%s</nav>
                        %s
                        <h2>This run</h2>
                        %s""",
                results.complete()
                        ? Html.NONE
                        : Html.of("<p class=bad>This run has not finished: rows are missing.</p>"),
                gate(results),
                Html.join(names.stream().map(name -> Html.of("<a href='#p%d'>%s</a>", names.indexOf(name), name))),
                Html.join(puzzles.entrySet().stream()
                        .map(puzzle -> Html.of(
                                "<section id=p%d><h2>%s</h2>%s%s</section>",
                                names.indexOf(puzzle.getKey()),
                                puzzle.getKey(),
                                Html.join(puzzle.getValue().stream().map(race -> race(results, race))),
                                GrowthChart.of(puzzle.getValue())))),
                environment(results.environment()));
        return Html.page("puzzlebox benchmarks", body);
    }

    private static Html gate(Results results) {
        return Html.join(Stream.concat(
                Verdicts.of(results).stream()
                        .map(section -> Html.of(
                                "<p class=%s>%s</p><ul>%s</ul>",
                                section.bad() ? "bad" : "good",
                                section.heading(),
                                Html.join(section.lines().stream().map(line -> Html.of("<li>%s", line))))),
                results.notes().stream().map(note -> Html.of("<p class=note>%s</p>", note))));
    }

    private static Html race(Results results, Race race) {
        LogScale scale = LogScale.around(race.rows().stream());
        Stream<Html> ticks = scale.ticks(5)
                .mapToObj(exponent -> Html.of(
                        "<span style='left:%.1f%%'>%s</span>",
                        100 * scale.share(Math.pow(10, exponent)), Html.micro(Figures.tick(exponent))));
        return Html.of(
                "<h3>%s <small>%s</small></h3><figure class=bars style='--decades:%d'>%s<div></div><div class=axis>%s</div></figure>"
                        + "<div class=scroll><table><tr><th>solver<th>time<th>error<th>ratio<th>allocated<th>wrong%s</tr>%s</table></div>",
                race.course().workload(),
                race.course().details(),
                scale.high() - scale.low(),
                Html.join(race.rows().stream()
                        .filter(row -> row.timing().isPresent())
                        .map(row -> bar(race, row, scale))),
                Html.join(ticks),
                results.comparisons().isEmpty() ? Html.NONE : Html.of("<th>change"),
                Html.join(race.rows().stream().map(row -> row(results, race, row))));
    }

    private static Html bar(Race race, Row row, LogScale scale) {
        Interval placing = race.placing(row);
        double from = scale.share(row.nanos() * placing.low() / placing.value());
        return Html.of(
                "<div class=name>%s</div><div class=track><div class='bar %s' style='width:%.1f%%'></div>"
                        + "<div class=whisker style='left:%.1f%%;width:%.1f%%'></div></div>",
                row.key().solver(),
                race.leads(row) ? "best" : row.canWin() ? "" : "unfit",
                100 * scale.share(row.nanos()),
                100 * from,
                100 * (scale.share(row.nanos() * placing.high() / placing.value()) - from));
    }

    private static Html row(Results results, Race race, Row row) {
        String tone = row.isFailure() ? "bad" : race.leads(row) ? "good" : "note";
        Cells cells = Cells.of(results, race, row);
        boolean gated = !results.comparisons().isEmpty();
        if (row.timing().isEmpty()) {
            return Html.of(
                    "<tr><td>%s<td class='why %s' colspan=%d>%s</tr>",
                    cells.solver(), tone, gated ? 6 : 5, cells.remark());
        }
        boolean behind = results.comparison(row)
                .filter(each -> each.outcome().status() != ExitStatus.OK)
                .isPresent();
        return Html.of(
                "<tr><td>%s <small class=%s>%s</small><td>%s<td>%s<td>%s<td>%s<td>%,d%s</tr>",
                cells.solver(),
                tone,
                cells.remark(),
                Html.micro(cells.time()),
                cells.error().replaceFirst("^\\d", "\u00B1$0"),
                cells.ratio().replace('x', '\u00D7'),
                cells.allocated(),
                row.findings().wrong(),
                gated ? Html.of("<td class='%s'>%s", behind ? "bad" : "", cells.change()) : Html.NONE);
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
