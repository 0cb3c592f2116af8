package org.puzzlebox.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.IterationType;
import org.puzzlebox.benchmarks.internal.stats.Scores;
import org.puzzlebox.benchmarks.internal.stats.Slice;
import org.puzzlebox.checker.internal.process.MessageChannel;
import org.puzzlebox.checker.internal.process.ParentConnection;
import org.puzzlebox.checker.internal.process.ProcessTree;

/**
 * Makes a fork wait for its turn before each measured iteration, so that the rows of a race share the machine's moods.
 * It is a JMH profiler, and the outermost one, so that neither JMH's timing nor another profiler sees the wait.
 */
public final class TurnTaker implements InternalProfiler {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Duration EXIT_TIME = Duration.ofSeconds(10);

    private final String address;
    private @Nullable MessageChannel link;
    private @Nullable Yardstick yardstick;
    private @Nullable Slice last;
    private int turns;
    private double yardstickNanos;
    private long helpersAtStart;
    private long threadsAtStart;

    /** Takes the address of the host's link. JMH also makes one in the host, so nothing happens yet. */
    public TurnTaker(String address) {
        this.address = address;
    }

    @Override
    public String getDescription() {
        return "Takes turns with the other rows of a race";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        try {
            if (yardstick == null) {
                join();
                yardstick = new Yardstick();
                yardstick.warmUp();
            }
            if (iteration.getType() == IterationType.MEASUREMENT) {
                if (last == null) {
                    yardstick.warmUp();
                }
                var unused = ask(last == null ? SolverBenchmark.warm : new Signal.Ran(last), Signal.Go.class);
                yardstickNanos = yardstick.time();
                SolverBenchmark.clock().ifPresent(CoreWait::reset);
                threadsAtStart = THREADS.getTotalStartedThreadCount();
                helpersAtStart = helpersCpu();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void join() throws IOException {
        ParentConnection.attach(OutputStream.nullOutputStream());
        link = MessageChannel.to(address);
        SolverBenchmark.briefing =
                ask(new Signal.Started(ProcessHandle.current().pid()), Briefing.class);
    }

    private <T> T ask(Signal signal, Class<T> reply) throws IOException {
        requireNonNull(link).send(signal);
        return reply.cast(link.receive());
    }

    @Override
    @SuppressWarnings("rawtypes") // As JMH declares it.
    public Collection<? extends org.openjdk.jmh.results.Result> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // An iteration in which the solver threw has no result, and JMH ends the fork.
        if (iteration.getType() == IterationType.MEASUREMENT
                && !result.getRawPrimaryResults().isEmpty()) {
            double nanos = Scores.nanos(result.getPrimaryResult().getScore(), result.getScoreUnit())
                    / iteration.getBatchSize();
            last = new Slice(nanos * ownShare(benchmark), yardstickNanos);
            if (++turns == iteration.getCount()) {
                leave(last);
            }
        }
        return List.of();
    }

    /** A solver with several threads may itself be what kept its thread from a core, so it is excused nothing. */
    private double ownShare(BenchmarkParams benchmark) {
        CoreWait clock = SolverBenchmark.clock().orElseThrow();
        boolean alone = benchmark.getThreads() == 1
                && THREADS.getTotalStartedThreadCount() == threadsAtStart
                && helpersCpu() - helpersAtStart < clock.ownNanos() / 20;
        return alone ? clock.ownShare() : 1;
    }

    private static long helpersCpu() {
        return WarmUp.cpuOfThreads(id -> id != Thread.currentThread().getId() && id != SolverBenchmark.workerId);
    }

    /** Waits until the others have finished, and sees to it that nothing the solver started keeps this JVM alive. */
    private void leave(Slice slice) {
        try {
            var unused = ask(new Signal.Ran(slice), Signal.Go.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ProcessTree.end(ProcessHandle.current());
        Thread main = Thread.currentThread();
        Thread exit = new Thread(() -> {
            Uninterruptibles.joinUninterruptibly(main);
            CompletableFuture.delayedExecutor(EXIT_TIME.toSeconds(), TimeUnit.SECONDS, Runnable::run)
                    .execute(() -> Runtime.getRuntime().halt(0));
            System.exit(0);
        });
        exit.setDaemon(true);
        exit.start();
    }
}
