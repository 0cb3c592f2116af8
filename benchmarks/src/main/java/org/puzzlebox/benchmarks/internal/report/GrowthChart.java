package org.puzzlebox.benchmarks.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;

/** Time against size for one puzzle, on two log scales, as SVG. */
final class GrowthChart {
    private static final int LEFT = 52;
    private static final int WIDTH = 290;
    private static final int TOP = 10;
    private static final int HEIGHT = 200;
    private static final int COLOURS = 7;

    private final List<Race> series;
    private final LogScale times;

    private GrowthChart(List<Race> series) {
        this.series = series;
        this.times = LogScale.around(series.stream().flatMap(race -> race.rows().stream()));
    }

    /** Returns the chart, or nothing unless the races have at least two sizes. */
    static Html of(List<Race> races) {
        List<Race> series = races.stream()
                .filter(race -> race.course().size().isPresent())
                .sorted(Comparator.comparingInt(GrowthChart::size))
                .toList();
        return series.stream().map(GrowthChart::size).distinct().count() < 2
                ? Html.NONE
                : new GrowthChart(series).draw();
    }

    private static int size(Race race) {
        return race.course().size().orElseThrow();
    }

    private Html draw() {
        List<String> solvers = series.stream()
                .flatMap(race -> race.rows().stream())
                .filter(row -> row.timing().isPresent())
                .map(row -> row.key().solver())
                .distinct()
                .toList();
        Stream<Html> levels = times.ticks(9)
                .mapToObj(exponent -> Html.of(
                        "<path class=grid d='M%d %.1fh%d'/><text x=%d y=%.1f text-anchor=end>%s</text>",
                        LEFT,
                        y(Math.pow(10, exponent)),
                        WIDTH,
                        LEFT - 6,
                        y(Math.pow(10, exponent)) + 4,
                        Html.micro(Figures.tick(exponent))));
        Stream<Html> sizes = series.stream()
                .map(race -> Html.of(
                        "<path class=grid d='M%.1f %dv%d'/><text x=%.1f y=%d text-anchor=middle>%,d</text>",
                        x(race), TOP, HEIGHT, x(race), TOP + HEIGHT + 16, size(race)));
        return Html.of(
                "<h3>Time against size</h3><figure class=growth><svg viewBox='0 0 370 248' role=img aria-label='Time per board"
                        + " against size, on log scales'>%s%s<text x=%d y=243 text-anchor=middle>size of the board</text></svg>"
                        + "<figcaption>%s</figcaption></figure>",
                Html.join(Stream.concat(levels, sizes)),
                Html.join(IntStream.range(0, solvers.size()).mapToObj(i -> line(solvers.get(i), i))),
                LEFT + WIDTH / 2,
                Html.join(IntStream.range(0, solvers.size())
                        .mapToObj(i -> Html.of("<span><i class=s%d></i>%s</span>", i % COLOURS, solvers.get(i)))));
    }

    private Html line(String solver, int index) {
        List<String> points = new ArrayList<>();
        List<Html> dots = new ArrayList<>();
        for (Race race : series) {
            for (Row row : race.rows()) {
                if (row.key().solver().equals(solver) && row.timing().isPresent()) {
                    points.add(String.format(Locale.ROOT, "%.1f,%.1f", x(race), y(row.nanos())));
                    dots.add(Html.of(
                            "<circle cx=%.1f cy=%.1f r=3><title>%s: %s</title></circle>",
                            x(race), y(row.nanos()), row.key(), Html.micro(Figures.time(row.nanos()))));
                }
            }
        }
        return Html.of(
                "<g class=s%d><polyline points='%s'/>%s</g>",
                index % COLOURS, String.join(" ", points), Html.join(dots.stream()));
    }

    private double x(Race race) {
        double first = Math.log(size(series.get(0)));
        return LEFT + WIDTH * (Math.log(size(race)) - first) / (Math.log(size(series.get(series.size() - 1))) - first);
    }

    private double y(double nanos) {
        return TOP + HEIGHT * (1 - times.share(nanos));
    }
}
