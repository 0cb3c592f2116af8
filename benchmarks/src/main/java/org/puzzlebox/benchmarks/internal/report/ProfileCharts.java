package org.puzzlebox.benchmarks.internal.report;

import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.profile.BoardComparison;
import org.puzzlebox.benchmarks.internal.profile.ProfileRun;
import org.puzzlebox.benchmarks.internal.profile.Sample;
import org.puzzlebox.benchmarks.internal.profile.SolverTimes;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.internal.text.Plural;

/** The charts of a profile. Every time is on a logarithmic axis, where equal distances are equal ratios. */
final class ProfileCharts {
    private static final String TIME = "time for one board";
    private static final int PERCENT_STEP = 10;
    private static final int MOST_SIZES = 20;
    private static final int MOST_DOTS = 1500;

    // The plot of a comparison is a square, so that its diagonal is at 45 degrees.
    private static final int SIDE = 460;
    private static final int LEFT = (Chart.WIDTH - SIDE) / 2;
    private static final int BOTTOM = Chart.TOP + SIDE;
    private static final int NAME_LENGTH = 17;

    private ProfileCharts() {}

    /** Draws each solver's times in order, unless no solver has a time. */
    static Optional<Chart> spread(ProfileRun<?> run) {
        List<LineChart.Trace> traces = run.times().stream()
                .map(times -> new LineChart.Trace(
                        times.solver(),
                        IntStream.iterate(0, percent -> percent <= 100, percent -> percent + PERCENT_STEP)
                                .mapToObj(percent -> point(percent, List.of(times.percentile(percent))))
                                .filter(point -> point.figure().value() > 0)
                                .toList()))
                .toList();
        return new LineChart("share of the boards, in percent", TIME, NumberFormats::time, traces)
                .draw("spread", "How the times are spread", "Each solver's boards, from its quickest to its slowest.");
    }

    /** Draws time against size, if the boards have several sizes. Sizes that would crowd share a dot. */
    static <B extends Board> Optional<Chart> bySize(ProfileRun<B> run) {
        ToIntFunction<Sample<B>> size = sample -> run.puzzle().size(sample.board());
        IntSummaryStatistics sizes = run.times().stream()
                .flatMap(times -> times.timed().stream())
                .mapToInt(size)
                .summaryStatistics();
        int width = sizes.getCount() == 0 ? 1 : (sizes.getMax() - sizes.getMin()) / MOST_SIZES + 1;
        List<LineChart.Trace> traces = new ArrayList<>();
        for (SolverTimes<B> times : run.times()) {
            Map<Integer, List<Long>> nanos = new TreeMap<>();
            for (Sample<B> sample : times.timed()) {
                int middle = size.applyAsInt(sample) / width * width + width / 2;
                nanos.computeIfAbsent(middle, unused -> new ArrayList<>()).add(sample.nanos());
            }
            traces.add(new LineChart.Trace(
                    times.solver(),
                    nanos.entrySet().stream()
                            .map(each -> point(each.getKey(), each.getValue()))
                            .toList()));
        }
        return new LineChart("cells or pieces on the board", TIME, NumberFormats::time, traces)
                .draw(
                        "size",
                        "Time against size",
                        "A dot is the median. Its line goes from the quickest board to the slowest.");
    }

    private static LineChart.Point point(int at, List<Long> nanos) {
        Stats range = Stats.of(nanos);
        return new LineChart.Point(
                at, new Interval(Quantiles.median().compute(nanos), range.min(), range.max(), true), false);
    }

    /** Draws a dot for each board, with one solver's time across and the other's up, on the same scale. */
    static Chart of(BoardComparison<?> comparison) {
        List<? extends BoardComparison.Pair<?>> pairs = comparison.pairs();
        Axis x = Axis.logarithmic(
                pairs.stream()
                        .flatMapToDouble(pair -> LongStream.of(
                                        pair.first().nanos(), pair.second().nanos())
                                .asDoubleStream()),
                LEFT,
                LEFT + SIDE);
        Axis y = new Axis(x.low(), x.high(), true, BOTTOM, Chart.TOP);
        // The pairs are in order of their ratios, so an even choice of them keeps the shape of the whole.
        int shown = Math.min(pairs.size(), MOST_DOTS);
        Stream<Html> dots = LongStream.range(0, shown)
                .mapToObj(i -> pairs.get((int) (i * (pairs.size() - 1) / Math.max(1, shown - 1))))
                .map(pair -> Html.of(
                        "<circle class='%s' cx='%.1f' cy='%.1f' r='3'/>",
                        pair.timedOut() ? "hollow" : "",
                        x.at((double) pair.first().nanos()),
                        y.at((double) pair.second().nanos())));
        return Chart.of(
                "boards",
                comparison.first() + " against " + comparison.second(),
                (shown < pairs.size() ? "An even choice of " + Plural.of(shown, "board") + "." : "Each dot is a board.")
                        + " Both scales are logarithmic."
                        + (pairs.stream().anyMatch(BoardComparison.Pair::timedOut) ? " Hollow is a timeout." : ""),
                BOTTOM + 66,
                Html.of(
                        "%s%s<g style='color:var(--c0)' opacity='.6'>%s</g>",
                        Html.join(x.ticks().stream().map(tick -> tick(tick, x, y))),
                        labels(
                                Chart.shorten(comparison.first(), NAME_LENGTH),
                                Chart.shorten(comparison.second(), NAME_LENGTH)),
                        Html.join(dots)));
    }

    private static Html tick(double nanos, Axis x, Axis y) {
        String label = Axis.label(NumberFormats.time(nanos));
        return Html.of(
                "<path class='rule' d='M%.1f %dV%dM%d %.1fh%d'/><text class='soft' x='%.1f' y='%d' text-anchor='middle'>%s</text>"
                        + "<text class='soft' x='%d' y='%.1f' text-anchor='end'>%s</text>",
                x.at(nanos),
                Chart.TOP,
                BOTTOM,
                LEFT,
                y.at(nanos),
                SIDE,
                x.at(nanos),
                BOTTOM + 22,
                label,
                LEFT - 8,
                y.at(nanos) + 5,
                label);
    }

    /** Names the axes, and says who wins on each side of the diagonal. */
    private static Html labels(String first, String second) {
        return Html.of(
                """
                <path class='soft spread' d='M%d %dl%d -%d'/>
                <text class='soft' x='%d' y='%d'>%s is faster</text>
                <text class='soft' x='%d' y='%d' text-anchor='end'>%s is faster</text>
                <text class='soft' x='%d' y='%d' text-anchor='middle'>time of %s</text>
                <text class='soft' transform='translate(%d %d) rotate(-90)' text-anchor='middle'>time of %s</text>""",
                LEFT,
                BOTTOM,
                SIDE,
                SIDE,
                LEFT + 8,
                Chart.TOP + 20,
                first,
                LEFT + SIDE - 8,
                BOTTOM - 10,
                second,
                LEFT + SIDE / 2,
                BOTTOM + 50,
                first,
                LEFT - 80,
                Chart.TOP + SIDE / 2,
                second);
    }
}
