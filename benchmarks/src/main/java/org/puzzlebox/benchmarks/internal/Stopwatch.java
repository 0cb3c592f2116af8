package org.puzzlebox.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.puzzlebox.Board;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.benchmarks.internal.report.Measurement;
import org.puzzlebox.benchmarks.internal.report.Row;
import org.puzzlebox.checker.internal.ChildJvm;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Scratch;

/** Times one row through a {@link JmhHost}, and ends it if it takes far longer than it should. */
final class Stopwatch {
    /** A pass that takes longer than this is its own warm-up and its own iteration. */
    private static final Duration SLOW_PASS = Duration.ofMillis(700);

    private final Settings settings;
    private final PluginPath plugins;
    private final Consumer<String> log;
    private @Nullable Process host;
    private @Nullable Scratch scratch;
    private boolean stopped;

    /** The row could not be timed. */
    static final class Failed extends Exception {
        private static final long serialVersionUID = 1;

        final Row.Status status;

        Failed(Row.Status status, String why) {
            super(why);
            this.status = status;
        }
    }

    /** Takes a log, which gets JMH's own output if the user gave JMH flags. */
    Stopwatch(Settings settings, PluginPath plugins, Consumer<String> log) {
        this.settings = settings;
        this.plugins = plugins;
        this.log = log;
    }

    Measurement time(Row.Key key, List<? extends Board> boards, Duration pass) throws IOException, Failed {
        List<String> flags = flags(pass.compareTo(SLOW_PASS) > 0);
        List<String> arguments =
                new ArrayList<>(List.of(key.puzzle(), key.solver(), key.workload(), Integer.toString(boards.size())));
        arguments.addAll(flags);
        List<String> options = ChildJvm.options();
        options.addAll(plugins.jvmOptions());
        options.add("-D" + SolverBenchmark.SETTLE_MILLIS + "=" + (settings.quick() ? 1500 : 2500));
        if (Runtime.version().feature() >= 24) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        try {
            Path folder = open();
            Files.write(folder.resolve(SolverBenchmark.BOARDS_FILE), Lists.transform(boards, Board::toLine));
            Path output = folder.resolve("jmh.log");
            Process process = start(
                    ChildJvm.builder(options, JmhHost.class, arguments, folder).redirectOutput(output.toFile()));
            if (!process.waitFor(allowance(flags, pass).toMillis(), TimeUnit.MILLISECONDS)) {
                throw new Failed(Row.Status.TOO_SLOW, "it slowed down or hung while it was timed");
            }
            List<String> said = new String(Files.readAllBytes(output), UTF_8)
                    .strip()
                    .lines()
                    .toList();
            if (!settings.jmhFlags().isEmpty()) {
                said.forEach(log);
            }
            JsonNode results = process.exitValue() == 0
                    ? new ObjectMapper()
                            .readTree(folder.resolve(JmhHost.RESULT_FILE).toFile())
                    : null;
            if (results == null || results.isEmpty()) {
                throw new Failed(Row.Status.CRASHED, said.isEmpty() ? "its JVM ended" : said.get(said.size() - 1));
            }
            return Measurement.of(results.get(0));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SearchInterruptedException();
        } finally {
            release();
        }
    }

    /** Returns the user's flags, and the suite's own for whatever those leave open. */
    private List<String> flags(boolean slow) {
        Map<String, String> own = ImmutableMap.of(
                "-f", settings.quick() || slow ? "1" : "2",
                "-wi", slow ? "0" : "1",
                "-w", "100ms",
                "-i", slow ? "5" : settings.quick() ? "12" : "10",
                "-r", settings.quick() ? "100ms" : "120ms");
        List<String> flags = new ArrayList<>(settings.jmhFlags());
        own.forEach((flag, value) -> {
            if (settings.jmhFlags().stream().noneMatch(given -> given.equals(flag) || given.startsWith(flag + "="))) {
                Collections.addAll(flags, flag, value);
            }
        });
        return flags;
    }

    /** JMH's own timeout only interrupts, which a spinning solver ignores. */
    private static Duration allowance(List<String> flags, Duration pass) {
        try {
            CommandLineOptions options = new CommandLineOptions(flags.toArray(String[]::new));
            Duration warmUp = pass.plusNanos(options.getWarmupTime().get().convertTo(TimeUnit.NANOSECONDS));
            Duration iteration =
                    pass.plusNanos(options.getMeasurementTime().get().convertTo(TimeUnit.NANOSECONDS));
            return warmUp.multipliedBy(options.getWarmupIterations().get() + 1L)
                    .plus(iteration.multipliedBy(
                            options.getMeasurementIterations().get()))
                    .plusSeconds(6)
                    .multipliedBy(2L
                            * Math.max(
                                    1,
                                    options.getForkCount().get()
                                            + options.getWarmupForkCount().orElse(0)))
                    .multipliedBy(Math.max(1, options.getBenchModes().size()));
        } catch (CommandLineOptionException e) {
            throw new ChoiceException(String.valueOf(e.getMessage()));
        }
    }

    private synchronized Path open() throws IOException {
        scratch = Scratch.create();
        return scratch.path();
    }

    private synchronized Process start(ProcessBuilder builder) throws IOException, InterruptedException {
        if (stopped) {
            throw new InterruptedException();
        }
        host = builder.start();
        return host;
    }

    /** Ends the row that is running, and lets no other start. */
    synchronized void stop() {
        stopped = true;
        release();
    }

    private synchronized void release() {
        if (host != null) {
            ChildJvm.end(host);
            host = null;
        }
        if (scratch != null) {
            scratch.close();
            scratch = null;
        }
    }
}
