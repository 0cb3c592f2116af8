package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Interval;

/**
 * A figure of each solver against a number that describes the boards, with the figure on a logarithmic axis.
 *
 * @param across what the number is
 * @param up what the figure is
 * @param unit writes a figure with its unit
 */
record LineChart(String across, String up, DoubleFunction<String> unit, List<Trace> traces) {
    private static final int LEFT = 112;
    private static final int RIGHT = Chart.WIDTH - 40;
    private static final int BOTTOM = 400;
    private static final int COLOURS = 7;
    private static final int DASH_GAP = 6;
    private static final int LEGEND_COLUMNS = 3;
    private static final int NAME_LENGTH = 19;

    /** Numbers that span this factor get a logarithmic axis too, unless they are evenly spaced. */
    private static final int WIDE_RANGE = 8;

    /** One solver's points, in rising order. */
    record Trace(String solver, List<Point> points) {}

    /**
     * A figure at one number.
     *
     * @param hollow whether it is not to be taken at face value
     */
    record Point(int at, Interval figure, boolean hollow) {}

    /** Returns the chart, unless it would have fewer than two numbers on its axis. */
    Optional<Chart> draw(String name, String title, String subtitle) {
        List<Point> points =
                traces.stream().flatMap(trace -> trace.points.stream()).toList();
        int[] numbers = points.stream().mapToInt(Point::at).distinct().sorted().toArray();
        if (numbers.length < 2) {
            return Optional.empty();
        }
        int first = numbers[0];
        int last = numbers[numbers.length - 1];
        boolean even = IntStream.range(1, numbers.length)
                        .map(i -> numbers[i] - numbers[i - 1])
                        .distinct()
                        .count()
                == 1;
        Axis x = new Axis(first, last, !even && first > 0 && last / first >= WIDE_RANGE, LEFT + 20, RIGHT - 20);
        Axis y = Axis.logarithmic(
                points.stream().flatMapToDouble(point -> DoubleStream.of(point.figure.low(), point.figure.high())),
                BOTTOM,
                Chart.TOP);
        List<Html> parts = new ArrayList<>(List.of(frame(x, y, numbers)));
        int drawn = 0;
        for (int i = 0; i < traces.size(); i++) {
            if (!traces.get(i).points.isEmpty()) {
                parts.add(trace(traces.get(i), i, drawn++, x, y));
            }
        }
        int height = legendLine(drawn - 1) + 24;
        if (points.stream().anyMatch(Point::hollow)) {
            parts.add(Html.of(
                    "<text class='soft' x='%d' y='%d'>A hollow dot is from fewer boards, or from a solver that can't win.</text>",
                    LEFT, height + 10));
            height += 28;
        }
        return Optional.of(Chart.of(name, title, subtitle, height, Html.join(parts.stream())));
    }

    private Html frame(Axis x, Axis y, int[] numbers) {
        List<Html> parts = new ArrayList<>();
        for (double tick : y.ticks()) {
            parts.add(Html.of(
                    "<path class='rule' d='M%d %.1fH%d'/><text class='soft' x='%d' y='%.1f' text-anchor='end'>%s</text>",
                    LEFT, y.at(tick), RIGHT, LEFT - 8, y.at(tick) + 5, Axis.label(unit.apply(tick))));
        }
        double taken = 0;
        for (int number : numbers) {
            String label = String.format(Locale.ROOT, "%,d", number);
            // A label that would touch the one before is left out.
            if (x.at(number) - 5 * label.length() > taken) {
                parts.add(Chart.tick(x.at(number), BOTTOM, label));
                taken = x.at(number) + 5 * label.length() + 8;
            }
        }
        parts.add(Html.of(
                "<text class='soft' x='%d' y='%d' text-anchor='middle'>%s</text>"
                        + "<text class='soft' transform='translate(24 %d) rotate(-90)' text-anchor='middle'>%s (logarithmic)</text>",
                (LEFT + RIGHT) / 2,
                BOTTOM + 48,
                across + (x.logarithmic() ? " (logarithmic)" : ""),
                (Chart.TOP + BOTTOM) / 2,
                Chart.shorten(up, 26)));
        return Html.join(parts.stream());
    }

    private static int legendLine(int place) {
        return BOTTOM + 80 + 28 * (place / LEGEND_COLUMNS);
    }

    /** A solver keeps its colour in every chart of a sweep. Every other line is dashed, so that it hides no line below it. */
    private Html trace(Trace trace, int colour, int place, Axis x, Axis y) {
        int legendX = LEFT + (RIGHT - LEFT + 30) / LEGEND_COLUMNS * (place % LEGEND_COLUMNS);
        String path = trace.points.stream()
                .map(point -> String.format(Locale.ROOT, "%.1f %.1f", x.at(point.at), y.at(point.figure.value())))
                .collect(joining("L"));
        Stream<Html> dots = trace.points.stream()
                .map(point -> Html.of(
                        "<path class='spread' d='M%.1f %.1fV%.1f'/><circle class='%s' cx='%.1f' cy='%.1f' r='5'><title>%s: %s</title></circle>",
                        x.at(point.at),
                        y.at(point.figure.low()),
                        y.at(point.figure.high()),
                        point.hollow ? "hollow" : "",
                        x.at(point.at),
                        y.at(point.figure.value()),
                        trace.solver,
                        Html.micro(unit.apply(point.figure.value()))));
        return Html.of(
                "<g style='color:var(--c%d)'><path class='trace' stroke-dasharray='8 %d' d='M%sM%d %dh24'/>%s<text x='%d' y='%d'>%s</text></g>",
                colour % COLOURS,
                DASH_GAP * (colour % 2),
                path,
                legendX,
                legendLine(place) - 6,
                Html.join(dots),
                legendX + 32,
                legendLine(place),
                Chart.shorten(trace.solver, NAME_LENGTH));
    }
}
