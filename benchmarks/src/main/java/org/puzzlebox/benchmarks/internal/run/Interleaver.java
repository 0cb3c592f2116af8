package org.puzzlebox.benchmarks.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.runner.options.Options;
import org.puzzlebox.benchmarks.internal.fork.ForkConfig;
import org.puzzlebox.benchmarks.internal.fork.Signal;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.console.EnvironmentException;

/** Runs one group of forks: they warm up side by side, and then one runs at a time, in a new order in each cycle. */
final class Interleaver implements AutoCloseable {
    private final List<Member> members = new ArrayList<>();

    /**
     * A fork that is yet to be started.
     *
     * @param callNanos about how long one of its calls takes
     */
    record Launch(Options options, ForkConfig config, double callNanos) {
        private int turns() {
            return options.getMeasurementIterations().get();
        }

        /** Returns about how long all of the fork's work takes, which no single step should exceed. */
        private double nanos() {
            double warmUp = options.getWarmupTime().get().convertTo(TimeUnit.NANOSECONDS)
                    + callNanos * options.getWarmupBatchSize().orElse(1);
            double turn = options.getMeasurementTime().get().convertTo(TimeUnit.NANOSECONDS)
                    + callNanos * options.getMeasurementBatchSize().orElse(1);
            return options.getWarmupIterations().get() * warmUp + turns() * turn;
        }
    }

    /** What became of a fork, with what JMH printed of it. */
    sealed interface Outcome {
        String log();
    }

    /** The fork had all its turns. */
    record Measured(Signal.Finished figures, BenchmarkResult jmh, String log) implements Outcome {}

    /** The fork died or hung. */
    record Lost(Row.Status status, String why, String log) implements Outcome {}

    private static final class Member {
        final Launch launch;
        final ForkHandle fork;

        @Nullable
        Signal latest;

        @Nullable
        Lost lost;

        Member(Launch launch, ForkHandle fork) {
            this.launch = launch;
            this.fork = fork;
        }

        void configure() {
            try {
                fork.configure(launch.config);
            } catch (ForkHandle.Failed e) {
                throw EnvironmentException.cantStartJvm(
                        e.getMessage() + "\n" + fork.log().replaceAll("(?m)^(#.*|Picked up .*)?\n", ""));
            }
        }

        void awaitSignal() {
            try {
                latest = fork.await(launch.nanos());
            } catch (ForkHandle.Failed e) {
                lost = lose(e);
            }
        }

        Outcome outcome() {
            try {
                return lost != null
                        ? lost
                        : new Measured((Signal.Finished) requireNonNull(latest), fork.result(), fork.log());
            } catch (ForkHandle.Failed e) {
                return lose(e);
            }
        }

        private Lost lose(ForkHandle.Failed failure) {
            fork.close();
            return new Lost(failure.status, String.valueOf(failure.getMessage()), fork.log());
        }
    }

    private Interleaver() {}

    /**
     * Runs forks, and returns their outcomes in the same order.
     *
     * @param folder holds the sockets
     */
    static List<Outcome> run(List<Launch> launches, Path folder, Random random) throws IOException {
        try (Interleaver group = new Interleaver()) {
            for (Launch launch : launches) {
                ForkHandle fork = new ForkHandle(folder.resolve("fork" + group.members.size()));
                group.members.add(new Member(launch, fork));
                fork.launch(launch.options);
            }
            group.members.forEach(Member::configure);
            group.members.forEach(Member::awaitSignal);
            group.takeTurns(random);
            group.running().forEach(member -> member.fork.release());
            return group.members.stream().map(Member::outcome).toList();
        }
    }

    private void takeTurns(Random random) {
        int cycles =
                members.stream().mapToInt(member -> member.launch.turns()).max().orElse(0);
        for (int cycle = 0; cycle < cycles; cycle++) {
            List<Member> order = new ArrayList<>(running());
            Collections.shuffle(order, random);
            for (Member member : order) {
                if (Calibration.hasTurn(member.launch.turns(), cycle, cycles)) {
                    member.fork.release();
                    member.awaitSignal();
                }
            }
        }
    }

    private List<Member> running() {
        return members.stream().filter(member -> member.lost == null).toList();
    }

    @Override
    public void close() {
        members.forEach(member -> member.fork.close());
    }
}
