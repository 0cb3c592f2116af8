package org.puzzlebox.benchmarks.internal.stats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableSortedMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.puzzlebox.Style;
import org.puzzlebox.benchmarks.internal.SolverBenchmark;
import org.puzzlebox.benchmarks.internal.report.Format;
import org.puzzlebox.benchmarks.internal.report.Report;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.store.Environment;
import org.puzzlebox.benchmarks.internal.store.Results;

/** Made-up results. */
public final class Samples {
    public static final Environment HERE = Environment.current("Some VM 17", List.of("-Xmx1g"), 1, "puzzlebox bench");
    public static final int BOARDS = 1024;

    private static final IterationParams TURNS =
            new IterationParams(IterationType.MEASUREMENT, 1, TimeValue.milliseconds(10), 1);
    private static final BenchmarkParams PARAMS = new BenchmarkParams(
            SolverBenchmark.class.getName() + ".solveAll",
            "generated",
            false,
            1,
            new int[] {1},
            List.of(),
            1,
            0,
            TURNS,
            TURNS,
            Mode.AverageTime,
            new WorkloadParams(),
            TimeUnit.NANOSECONDS,
            1,
            "java",
            List.of("-Xmx1g", "-Dpassword=hunter2"),
            "17",
            "Some VM",
            "17",
            "1.37",
            TimeValue.minutes(10));

    private Samples() {}

    /** Returns a row with a fork for each time, on a quiet machine whose yardstick is 1. */
    public static Row row(String solver, double... nanos) {
        return timed(entrant(solver), nanos);
    }

    /** Returns a row with no forks. */
    public static Row entrant(String solver) {
        return Row.of(key(solver), new Row.Entrant(solver, solver + ".jar", true, 0, "", ""));
    }

    /** Returns an earlier build of a solver, with no forks. */
    public static Row earlier(String solver) {
        return Row.of(key(solver + " (earlier)"), new Row.Entrant(solver, "old.jar", true, 1, solver, ""));
    }

    public static Row timed(Row row, double... nanos) {
        return onMachine(row, 1, 1, nanos);
    }

    /** Adds forks on a machine that is slower by a factor, and so busy that JMH's own figure is higher by another. */
    public static Row onMachine(Row row, double yardstick, double busy, double... nanos) {
        Row timed = row;
        for (double time : nanos) {
            int round = 1 + timed.timing().map(timing -> timing.forks().size()).orElse(0);
            timed = timed.with(new Fork(round, 0, time, yardstick, Map.of(), jmh(time * busy)), BOARDS);
        }
        return timed;
    }

    /** Returns a row that has counted something on its first 2 boards and on all of them. */
    public static Row counted(Row row, String name, double firstTwo, double all) {
        Counts counts = new Counts(ImmutableSortedMap.of(2, Map.of(name, firstTwo), BOARDS, Map.of(name, all)));
        return row.with(row.findings().withCounts(counts));
    }

    public static BenchmarkResult jmh(double nanos) {
        IterationResult turn = new IterationResult(PARAMS, TURNS, new IterationResultMetaData(1, 1));
        turn.addResult(new AverageTimeResult(ResultRole.PRIMARY, "solveAll", 1 / nanos, 1, TimeUnit.NANOSECONDS));
        turn.addResult(new ScalarResult("gc.alloc.rate.norm", 48, "B/op", AggregationPolicy.AVG));
        return new BenchmarkResult(PARAMS, List.of(turn));
    }

    public static Row.Key key(String solver) {
        return new Row.Key("zuma", "default", solver);
    }

    public static Race race(Row... rows) {
        return race("abc", rows);
    }

    public static Race race(String digest, Row... rows) {
        return new Race(boards("default", digest, Optional.empty()), List.of(rows), Schedule.of(3));
    }

    /** Returns the race at one value of a sweep over the hand. */
    public static Race step(int hand, Row... rows) {
        Sweep.Step step = new Sweep.Step(new Sweep.Series(0, "zuma", "hand", "balls=8"), hand);
        return new Race(boards("hand=" + hand, "abc", Optional.of(step)), List.of(rows), Schedule.of(3));
    }

    private static BoardSet boards(String workload, String digest, Optional<Sweep.Step> step) {
        return new BoardSet("zuma", workload, "rows", BOARDS, digest, OptionalInt.empty(), OptionalLong.of(1), step);
    }

    public static Results results(Gate gate, Race... races) {
        List<Comparison> comparisons = Stream.concat(
                        Arrays.stream(races).flatMap(race -> gate.judge(race).stream()),
                        gate.missing(List.of(races), key -> true).stream())
                .toList();
        return new Results(HERE, List.of(races), comparisons, List.of(), List.of(), true);
    }

    public static Results results(Race... races) {
        return results(new Gate(Optional.empty(), Gate.THRESHOLD), races);
    }

    /** Returns all that a run prints in a format. */
    public static String printed(Format format, Results results) {
        Report report = format.report(Style.PLAIN);
        return report.tables(results, 0) + report.ending(results);
    }

    public static Path store(Results results, Path path) throws IOException {
        try (ResultFolder folder = ResultFolder.create(Optional.of(path))) {
            folder.claimForBench();
            folder.write(results);
        }
        return path;
    }

    public static JsonNode json(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }
}
