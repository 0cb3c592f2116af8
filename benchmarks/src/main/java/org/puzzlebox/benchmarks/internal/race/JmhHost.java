package org.puzzlebox.benchmarks.internal.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.util.Utils;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.stats.Fork;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.checker.internal.process.ParentConnection;

/**
 * The main class of the child that runs JMH, and keeps its results.
 *
 * <p>JMH's forks work in their host's folder, so this is what keeps a solver's stray files in a scratch one. It also
 * gives a run one process tree to end.
 */
public final class JmhHost {
    private final Map<Row.Key, List<BenchmarkResult>> results = new LinkedHashMap<>();
    private final Map<Row.Key, Double> passNanos = new HashMap<>();
    private @Nullable ForkOptions options;
    private Path folder = Path.of("");

    private JmhHost() {}

    /** Is started by {@link ChildJvm}. */
    public static void main(String[] args) {
        // The parent holds JMH's lock for all forks together.
        System.setProperty("jmh.ignoreLock", "true");
        ParentConnection.serve(args, new JmhHost(), OutputStream.nullOutputStream());
    }

    Object answer(Order order) throws IOException {
        if (order instanceof Order.Heat heat) {
            try (Turns turns = new Turns(heat, requireNonNull(options), passNanos, folder)) {
                return new Order.Finishes(
                        turns.run().stream().map(entry -> finish(heat, entry)).toList(), "");
            } catch (UsageException e) {
                return new Order.Finishes(List.of(), String.valueOf(e.getMessage()));
            }
        } else if (order instanceof Order.Write write) {
            return new Order.Said(write(write.format(), results.values()), false);
        }
        try {
            return open((Order.Open) order);
        } catch (CommandLineOptionException | ProfilerException | IOException e) {
            return new Order.Said(String.valueOf(e.getMessage()), true);
        }
    }

    private Order.Said open(Order.Open order) throws CommandLineOptionException, ProfilerException, IOException {
        folder = Path.of(order.folder());
        options = new ForkOptions(order.flags());
        for (ProfilerConfig profiler : options.getProfilers()) {
            try {
                var unused = ProfilerFactory.getProfilerOrException(profiler);
            } catch (ProfilerException e) {
                return new Order.Said(
                        "-prof " + profiler.getKlass() + ": " + e.getMessage() + "\n-lprof lists the profilers.", true);
            }
        }
        if (!options.getJvm().hasValue() && order.jvmOptions().isEmpty()) {
            return new Order.Said(System.getProperty("java.vm.name") + " " + Runtime.version(), false);
        }
        List<String> command = new ArrayList<>(List.of(options.getJvm().orElse(Utils.getCurrentJvm())));
        command.addAll(order.jvmOptions());
        Collections.addAll(command, "-cp", System.getProperty("java.class.path"), Version.class.getName());
        Process trial = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = new String(trial.getInputStream().readAllBytes(), UTF_8);
        return said.lines()
                .filter(line -> line.startsWith(Version.MARK))
                .findFirst()
                .map(line -> new Order.Said(line.substring(Version.MARK.length()), false))
                .orElse(new Order.Said(
                        "A fork can't start with these flags. It needs Java 17 or later, and said:\n" + said.strip(),
                        true));
    }

    /** Shows that a JVM can run our classes, and which it is. */
    public static final class Version {
        static final String MARK = "puzzlebox runs on ";

        private Version() {}

        /** Prints one line. */
        public static void main(String[] args) {
            System.out.println(MARK + System.getProperty("java.vm.name") + " " + Runtime.version());
        }
    }

    private Order.Finish finish(Order.Heat heat, Turns.Entry entry) {
        Row.Key key = entry.starter.key();
        if (entry.failure != null) {
            results.remove(key);
            return new Order.Finish(
                    key, entry.failure.status, null, String.valueOf(entry.failure.getMessage()), entry.lane.log());
        } else if (!heat.counts()) {
            return new Order.Finish(key, Row.Status.TIMED, null, "", entry.lane.log());
        }
        List<BenchmarkResult> forks = results.computeIfAbsent(key, none -> new ArrayList<>());
        forks.addAll(requireNonNull(entry.result).getBenchmarkResults());
        return new Order.Finish(
                key,
                Row.Status.TIMED,
                new Fork(heat.number(), entry.slices, entry.recall),
                write(ResultFormatType.JSON, List.of(forks)),
                entry.lane.log());
    }

    private static String write(ResultFormatType format, Collection<List<BenchmarkResult>> rows) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(rows.stream().map(JmhHost::merged).toList());
        return text.toString(UTF_8);
    }

    /** JMH runs each fork by itself. This is the result that it would have made of them together. */
    private static RunResult merged(List<BenchmarkResult> forks) {
        BenchmarkParams last = forks.get(forks.size() - 1).getParams();
        WorkloadParams labels = new WorkloadParams();
        last.getParamsKeys().forEach(key -> labels.put(key, last.getParam(key), 0));
        return new RunResult(
                new BenchmarkParams(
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
                        last.getJvmArgs(),
                        last.getJdkVersion(),
                        last.getVmName(),
                        last.getVmVersion(),
                        last.getJmhVersion(),
                        last.getTimeout()),
                forks);
    }
}
