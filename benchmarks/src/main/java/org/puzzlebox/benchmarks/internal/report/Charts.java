package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.benchmarks.internal.store.Results;

/** Decides which charts a run has. None is drawn without something to show. */
final class Charts {
    private Charts() {}

    /** Returns all charts of a run. */
    static List<Chart> of(Results results) {
        List<Chart> charts = new ArrayList<>();
        for (List<Race> races : byPuzzle(results).values()) {
            races.stream()
                    .filter(race -> race.boards().step().isEmpty())
                    .forEach(race -> of(race).ifPresent(charts::add));
            Sweep.among(races).forEach(sweep -> charts.addAll(of(sweep)));
            bySize(races).ifPresent(charts::add);
        }
        return charts;
    }

    static Map<String, List<Race>> byPuzzle(Results results) {
        return results.races().stream()
                .collect(
                        Collectors.groupingBy(race -> race.boards().puzzle(), LinkedHashMap::new, Collectors.toList()));
    }

    /** Returns the chart of one race. */
    static Optional<Chart> of(Race race) {
        List<Row> timed = RaceTable.inOrder(race).stream()
                .filter(row -> row.timing().isPresent())
                .toList();
        return timed.isEmpty() ? Optional.empty() : Optional.of(RaceChart.of(race, timed));
    }

    /** Returns a sweep's charts of the time, of each count and of the allocation. */
    static List<Chart> of(Sweep sweep) {
        List<Chart> charts = new ArrayList<>();
        add(charts, sweep, "time", NumberFormats::time, Charts::time);
        for (String name : SweepTable.countNames(sweep)) {
            add(charts, sweep, name, NumberFormats::count, (race, row) -> exactly(RaceTable.count(row, name)));
        }
        // A mean of less than half a byte is the timing's own bookkeeping.
        add(
                charts,
                sweep,
                "allocation",
                NumberFormats::bytes,
                (race, row) -> exactly(row.bytes() < 0.5 ? 0 : row.bytes()));
        return charts;
    }

    private static void add(
            List<Chart> charts,
            Sweep sweep,
            String what,
            DoubleFunction<String> unit,
            BiFunction<Race, Row, Interval> figure) {
        Sweep.Series series = sweep.series();
        new LineChart(series.key(), what + " per board", unit, traces(sweep.races(), Sweep::value, figure))
                .draw(
                        series.puzzle() + "-" + what + "-by-" + series.key(),
                        series.puzzle() + ": " + what + " by " + series.key(),
                        series.settings())
                .ifPresent(charts::add);
    }

    /** Returns the chart of time against size, if one puzzle's races have several of its growth series. */
    static Optional<Chart> bySize(List<Race> races) {
        ToIntFunction<Race> size = race -> race.boards().size().orElseThrow();
        List<Race> series = races.stream()
                .filter(race ->
                        race.boards().size().isPresent() && race.boards().step().isEmpty())
                .sorted(Comparator.comparingInt(size))
                .toList();
        String puzzle = races.get(0).boards().puzzle();
        return new LineChart(
                        "cells or pieces on the board",
                        "time per board",
                        NumberFormats::time,
                        traces(series, size, Charts::time))
                .draw(
                        puzzle + "-time-by-size",
                        puzzle + ": time by size",
                        series.stream().map(race -> race.boards().workload()).collect(joining(", ")));
    }

    private static List<LineChart.Trace> traces(
            List<Race> races, ToIntFunction<Race> place, BiFunction<Race, Row, Interval> figure) {
        Map<String, List<LineChart.Point>> points = new TreeMap<>();
        for (Race race : races) {
            for (Row row : race.rows()) {
                List<LineChart.Point> own = points.computeIfAbsent(row.key().solver(), solver -> new ArrayList<>());
                if (row.timing().isPresent() && figure.apply(race, row).value() > 0) {
                    own.add(new LineChart.Point(place.applyAsInt(race), figure.apply(race, row), isHollow(race, row)));
                }
            }
        }
        return points.entrySet().stream()
                .map(each -> new LineChart.Trace(each.getKey(), each.getValue()))
                .toList();
    }

    /** Returns a timed row's time, with the error that its table gives. */
    static Interval time(Race race, Row row) {
        Interval error = race.errorInterval(row);
        return error.measured() ? error.times(row.nanos() / error.value()) : exactly(row.nanos());
    }

    static boolean isHollow(Race race, Row row) {
        return !row.canWin() || race.fewerBoards(row).isPresent();
    }

    private static Interval exactly(double value) {
        return new Interval(value, value, value, true);
    }
}
