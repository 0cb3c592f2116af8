package org.puzzlebox.benchmarks.internal.race;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.puzzlebox.benchmarks.internal.SolverBenchmark;
import org.puzzlebox.benchmarks.internal.TurnTaker;

/** The user's flags, without those that are for the whole run. */
final class ForkOptions extends CommandLineOptions {
    private static final long serialVersionUID = 1;

    ForkOptions(List<String> flags) throws CommandLineOptionException {
        super(flags.toArray(String[]::new));
    }

    /** Returns the options of one fork: the user's, and ours for whatever those leave open. */
    Options forRow(Order.Starter starter, Pace pace, List<String> jvmOptions, String link) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(this)
                .include(SolverBenchmark.class.getName())
                .param("puzzle", starter.key().puzzle())
                .param("solver", starter.key().solver())
                .param("workload", starter.key().workload())
                .operationsPerInvocation(Math.multiplyExact(starter.boards(), pace.repeats()))
                .forks(1)
                .warmupForks(0)
                .warmupIterations(getWarmupIterations().orElse(1))
                .warmupTime(getWarmupTime().orElse(TimeValue.milliseconds(1)))
                .measurementIterations(turns(pace))
                .measurementTime(turnTime())
                .timeUnit(getTimeUnit().orElse(TimeUnit.NANOSECONDS))
                .jvmArgsPrepend(Stream.concat(jvmOptions.stream(), getJvmArgsPrepend().orElse(List.of()).stream())
                        .toArray(String[]::new))
                .jvmArgs(getJvmArgs().orElse(List.of()).toArray(String[]::new))
                .shouldFailOnError(true)
                .addProfiler(TurnTaker.class, link);
        if (getBenchModes().isEmpty()) {
            options.mode(Mode.AverageTime);
        }
        if (getProfilers().stream().noneMatch(profiler -> profiler.getKlass().matches("gc|.*\\.GCProfiler"))) {
            options.addProfiler(GCProfiler.class);
        }
        return options.build();
    }

    int turns(Pace pace) {
        return getMeasurementIterations().orElse(pace.turns());
    }

    TimeValue turnTime() {
        return getMeasurementTime().orElse(TimeValue.milliseconds(Pace.TURN_NANOS / 1_000_000));
    }

    /** Returns about how long the iterations of a warm-up or a turn may take, with a call of so many nanoseconds. */
    double nanosFor(boolean warmUp, double call) {
        double turn = turnTime().convertTo(TimeUnit.NANOSECONDS)
                + call * getMeasurementBatchSize().orElse(1);
        double iteration = getWarmupTime().orElse(TimeValue.NONE).convertTo(TimeUnit.NANOSECONDS)
                + call * getWarmupBatchSize().orElse(1);
        return warmUp ? (getWarmupIterations().orElse(1) + 4) * iteration : turn;
    }

    @Override
    public List<String> getIncludes() {
        return List.of();
    }

    @Override
    public List<String> getExcludes() {
        return List.of();
    }

    @Override
    public org.openjdk.jmh.util.Optional<String> getResult() {
        return org.openjdk.jmh.util.Optional.none();
    }

    @Override
    public org.openjdk.jmh.util.Optional<ResultFormatType> getResultFormat() {
        return org.openjdk.jmh.util.Optional.none();
    }
}
