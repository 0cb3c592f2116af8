package org.puzzlebox.benchmarks.internal.report;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.BoardSet;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;

/** A race as dots with their intervals, on a logarithmic axis, where equal distances are equal ratios. */
final class RaceChart {
    private static final int LEFT = 260;
    private static final int RIGHT = Chart.WIDTH - 130;
    private static final int ROW_HEIGHT = 38;
    private static final int NAME_LENGTH = 21;

    private RaceChart() {}

    /** Draws the timed rows, of which there must be one. */
    static Chart of(Race race, List<Row> rows) {
        Axis axis = Axis.logarithmic(
                rows.stream()
                        .map(row -> Charts.time(race, row))
                        .flatMapToDouble(time -> DoubleStream.of(time.low(), time.high())),
                LEFT,
                RIGHT);
        int bottom = Chart.TOP + ROW_HEIGHT * rows.size();
        Stream<Html> ticks = axis.ticks().stream()
                .map(tick -> Chart.tick(axis.at(tick), bottom, Axis.label(NumberFormats.time(tick))));
        Stream<Html> dots = IntStream.range(0, rows.size())
                .mapToObj(i -> dot(race, rows.get(i), axis, Chart.TOP + ROW_HEIGHT * i + ROW_HEIGHT / 2));
        BoardSet boards = race.boards();
        return Chart.of(
                boards.puzzle() + "-" + boards.workload(),
                boards.puzzle() + " / " + boards.workload(),
                boards.details(),
                bottom + 66,
                Html.of(
                        "%s<text class='soft' x='%d' y='%d' text-anchor='middle'>time for one board (logarithmic; left is faster)</text>",
                        Html.join(Stream.concat(ticks, dots)), (LEFT + RIGHT) / 2, bottom + 50));
    }

    private static Html dot(Race race, Row row, Axis axis, int y) {
        Interval time = Charts.time(race, row);
        return Html.of(
                "<g class='%s'><text x='%d' y='%d' text-anchor='end'>%s</text><path class='spread' d='M%.1f %dv12m0 -6H%.1fm0 -6v12'/>"
                        + "<circle class='%s' cx='%.1f' cy='%d' r='6'/><text x='%d' y='%d' text-anchor='end'>%s</text></g>",
                Tone.of(race, row).cssClass(),
                LEFT - 14,
                y + 6,
                Chart.shorten(row.key().solver(), NAME_LENGTH),
                axis.at(time.low()),
                y - 6,
                axis.at(time.high()),
                Charts.isHollow(race, row) ? "hollow" : "",
                axis.at(time.value()),
                y,
                Chart.WIDTH - 16,
                y + 6,
                row.flaw().orElse(Html.micro(NumberFormats.time(row.nanos()))));
    }
}
