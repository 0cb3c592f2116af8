package org.puzzlebox.benchmarks.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.results.ThroughputResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.puzzlebox.benchmarks.internal.stats.Fork;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Timing;

/**
 * A run in JMH's own formats, written by JMH. The primary score of an entry is the time that the tables give, and each
 * fork is one sample of it. JMH's own figure is the secondary metric {@code raw}.
 */
public final class JmhResults {
    static final String RAW = "raw";
    static final String YARDSTICK = "yardstick";
    static final String TIMED_BOARDS = "timedBoards";

    /** Tools name a benchmark by its params. This one keeps a row that is no good one from passing for the solver's time. */
    static final String FLAW = "flaw";

    /** The flags that only say where a fork finds and keeps its files. */
    private static final String OURS =
            "-Xlog:disable|-XX:(SharedArchiveFile|ArchiveClassesAtExit)=.*|-Djava\\.io\\.tmpdir=.*";

    private JmhResults() {}

    /** Returns the timed rows. */
    public static String of(Results results, ResultFormatType format) {
        List<RunResult> entries = new ArrayList<>();
        for (Race race : results.races()) {
            for (Row row : race.rows()) {
                row.timing().ifPresent(timing -> entries.add(entry(row, timing, race.fewerBoards(row))));
            }
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(entries);
        return text.toString(UTF_8);
    }

    private static RunResult entry(Row row, Timing timing, Optional<Integer> fewerBoards) {
        BenchmarkParams params = params(row, timing.forks());
        // A mean of speeds is a little above the speed of the mean time, which the score has to be.
        double excess = timing.nanos()
                * timing.forks().stream()
                        .mapToDouble(fork -> 1 / fork.nanos())
                        .average()
                        .orElseThrow();
        List<BenchmarkResult> forks = new ArrayList<>();
        for (Fork fork : timing.forks()) {
            IterationResult sample = new IterationResult(params, params.getMeasurement(), null);
            sample.addResult(
                    params.getMode() == Mode.Throughput
                            ? new ThroughputResult(
                                    ResultRole.PRIMARY, "solveAll", 1 / fork.nanos() / excess, 1, params.getTimeUnit())
                            : new AverageTimeResult(
                                    ResultRole.PRIMARY, "solveAll", 1 / fork.nanos(), 1, params.getTimeUnit()));
            sample.addResult(metric(
                    RAW, fork.jmh().getPrimaryResult().getScore(), fork.jmh().getScoreUnit()));
            sample.addResult(metric(YARDSTICK, fork.yardstick(), "ns"));
            fewerBoards.ifPresent(boards -> sample.addResult(metric(TIMED_BOARDS, boards, "boards")));
            fork.jmh().getSecondaryResults().values().stream()
                    .filter(result -> !result.getRole().isDerivative())
                    .forEach(sample::addResult);
            forks.add(new BenchmarkResult(params, List.of(sample)));
        }
        return new RunResult(params, forks);
    }

    /** Returns a row's primary score, in the mode and unit that JMH's flags ask for. */
    static double score(Timing timing) {
        BenchmarkParams params = timing.forks().get(0).jmh().getParams();
        double time = timing.nanos() / (double) params.getTimeUnit().toNanos(1);
        return params.getMode() == Mode.Throughput ? 1 / time : time;
    }

    private static ScalarResult metric(String name, double value, String unit) {
        return new ScalarResult(name, value, unit, AggregationPolicy.AVG);
    }

    /** JMH runs each fork by itself. These are the parameters of all of them together. */
    private static BenchmarkParams params(Row row, List<Fork> forks) {
        BenchmarkParams last = forks.get(forks.size() - 1).jmh().getParams();
        WorkloadParams labels = new WorkloadParams();
        labels.put("puzzle", row.key().puzzle(), 0);
        labels.put("solver", row.key().solver(), 0);
        labels.put("workload", row.key().workload(), 0);
        row.flaw().ifPresent(flaw -> labels.put(FLAW, flaw, 0));
        return new BenchmarkParams(
                last.getBenchmark(),
                last.generatedBenchmark(),
                last.shouldSynchIterations(),
                last.getThreads(),
                last.getThreadGroups(),
                last.getThreadGroupLabels(),
                forks.size(),
                last.getWarmupForks(),
                last.getWarmup(),
                last.getMeasurement(),
                last.getMode(),
                labels,
                last.getTimeUnit(),
                last.getOpsPerInvocation(),
                last.getJvm(),
                last.getJvmArgs().stream()
                        .filter(flag -> !flag.matches(OURS))
                        .map(Redaction::of)
                        .toList(),
                last.getJdkVersion(),
                last.getVmName(),
                last.getVmVersion(),
                last.getJmhVersion(),
                last.getTimeout());
    }
}
