package org.puzzlebox.benchmarks.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;

/** Time against size for one puzzle, on two log scales, as SVG. */
final class GrowthChart {

    private static final int COLOURS = 7;

    private final List<Race> series;
    private final Plot plot;

    private GrowthChart(List<Race> series) {
        this.series = series;
        this.plot = new Plot(LogScale.around(series.stream().flatMap(race -> race.rows().stream())));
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
        return plot.draw(
                series.stream().map(race -> plot.size(place(race), size(race))),
                Html.join(IntStream.range(0, solvers.size()).mapToObj(i -> line(solvers.get(i), i))),
                Html.join(IntStream.range(0, solvers.size())
                        .mapToObj(i -> Html.of("<span><i class=s%d></i>%s</span>", i % COLOURS, solvers.get(i)))));
    }

    private Html line(String solver, int index) {
        List<String> points = new ArrayList<>();
        List<Html> dots = new ArrayList<>();
        for (Race race : series) {
            for (Row row : race.rows()) {
                if (row.key().solver().equals(solver) && row.timing().isPresent()) {
                    double x = plot.x(place(race));
                    double y = plot.y(row.nanos());
                    points.add(String.format(Locale.ROOT, "%.1f,%.1f", x, y));
                    dots.add(Html.of(
                            "<circle cx=%.1f cy=%.1f r=3><title>%s: %s</title></circle>",
                            x, y, row.key(), Html.micro(Figures.time(row.nanos()))));
                }
            }
        }
        return Html.of(
                "<g class=s%d><polyline points='%s'/>%s</g>",
                index % COLOURS, String.join(" ", points), Html.join(dots.stream()));
    }

    private double place(Race race) {
        double first = Math.log(size(series.get(0)));
        return (Math.log(size(race)) - first) / (Math.log(size(series.get(series.size() - 1))) - first);
    }
}
