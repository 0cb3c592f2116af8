package org.puzzlebox.benchmarks.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.puzzlebox.benchmarks.internal.SolverBenchmark;
import org.puzzlebox.benchmarks.internal.plan.JmhFlags;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.process.JvmOptions;

/** JMH's options for the forks of a run: the user's, and ours for whatever those leave open. */
final class ForkOptions {
    private static final Pattern HEAP = Pattern.compile("-Xm[sxn].*|-XX:\\w*(HeapSize|NewSize|RAM\\w*)=.*");
    private static final long LEAST_HEAP_MB = 96;
    private static final long MOST_HEAP_MB = 1024;

    private static final long WARM_UP_MILLIS = 30;

    private final JmhFlags flags;
    private final Options user;

    ForkOptions(JmhFlags flags) {
        this.flags = flags;
        this.user = flags.forOneFork();
    }

    /** Returns the options that the forks' JVMs share with the user's own. */
    List<String> usersJvmOptions() {
        return Stream.concat(JvmOptions.inherited().stream(), flags.jvmOptions().stream())
                .toList();
    }

    /** Returns the forks' class archive, unless JMH's flags make them unlike the JVM that it was made for. */
    Optional<ForkClassArchive> classArchive() {
        return user.getJvm().hasValue() || !flags.jvmOptions().isEmpty() ? Optional.empty() : ForkClassArchive.find();
    }

    /** Returns all options but those of {@code -jvmArgs} and {@code -jvmArgsAppend}, for boards whose file has so many bytes. */
    List<String> jvmOptions(long boardBytes, Path scratch) {
        List<String> options = new ArrayList<>(JvmOptions.basic());
        if (usersJvmOptions().stream().noneMatch(HEAP.asMatchPredicate())) {
            // A heap that is there from the start, and grows only when it must, keeps page faults off the clock.
            long room = JvmOptions.heapFor(boardBytes);
            Collections.addAll(
                    options,
                    "-Xms" + (LEAST_HEAP_MB + room / 4) + "m",
                    "-Xmx" + (MOST_HEAP_MB + room) + "m",
                    "-XX:GCTimeRatio=1",
                    "-XX:+AlwaysPreTouch");
        }
        // The JIT drops a method from its queue if it is not called for a moment, as it is not while a fork rests.
        options.add("-XX:TieredCompileTaskTimeout=60000");
        options.add("-Djava.io.tmpdir=" + scratch);
        options.addAll(JvmOptions.inherited());
        options.addAll(user.getJvmArgsPrepend().orElse(List.of()));
        return options;
    }

    /** Returns how many turns a fast row has in each fork. */
    int turns(int usual) {
        return user.getMeasurementIterations().orElse(usual);
    }

    /** Returns the options of one fork, but for its link to this process. */
    Options of(Row.Key key, int boards, Calibration calibration, int warmUps, List<String> jvmOptions) {
        // An iteration makes at least one call, so a slow row gets as much warm-up from fewer.
        int enough = (int) Math.ceil(2e6 * warmUps * WARM_UP_MILLIS / calibration.callNanos());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(user)
                .include(SolverBenchmark.class.getName())
                .param("puzzle", key.puzzle())
                .param("solver", key.solver())
                .param("workload", key.workload())
                .operationsPerInvocation(boards / calibration.parts() * calibration.repeats())
                .forks(1)
                .warmupForks(0)
                .warmupIterations(user.getWarmupIterations().orElse(Math.min(warmUps, enough)))
                .warmupTime(user.getWarmupTime().orElse(TimeValue.milliseconds(WARM_UP_MILLIS)))
                .measurementIterations(turns(calibration.turns()))
                .measurementTime(
                        user.getMeasurementTime().orElse(TimeValue.milliseconds(Calibration.TURN_NANOS / 1_000_000)))
                .syncIterations(
                        user.shouldSyncIterations().orElse(user.getThreads().hasValue()))
                .timeUnit(user.getTimeUnit().orElse(TimeUnit.NANOSECONDS))
                .jvmArgsPrepend(jvmOptions.toArray(String[]::new))
                .jvmArgs(user.getJvmArgs().orElse(List.of()).toArray(String[]::new))
                .shouldFailOnError(true);
        if (user.getBenchModes().isEmpty()) {
            options.mode(Mode.AverageTime);
        }
        if (user.getProfilers().stream()
                .noneMatch(profiler -> profiler.getKlass().matches("gc|.*\\.GCProfiler"))) {
            options.addProfiler(GCProfiler.class);
        }
        return options.build();
    }
}
