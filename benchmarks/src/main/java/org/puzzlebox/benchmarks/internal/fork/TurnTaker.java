package org.puzzlebox.benchmarks.internal.fork;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.IterationType;
import org.puzzlebox.checker.internal.process.MessageChannel;
import org.puzzlebox.checker.internal.process.ParentConnection;
import org.puzzlebox.checker.internal.process.ProcessTree;

/**
 * Makes a fork wait for its turn before each measured iteration, so that the rows of a race share the machine's moods.
 * It is a JMH profiler, and the outermost one, so that neither JMH's timing nor another profiler sees the wait.
 */
public final class TurnTaker implements InternalProfiler {
    private static final Duration EXIT_TIME = Duration.ofSeconds(10);

    private static final long STRETCH_NANOS = 40_000_000;
    private static final int MOST_STRETCHES = 200;

    // JMH makes both this profiler and the benchmark, so they can only meet here.
    private static volatile @Nullable ForkConfig config;
    private static volatile @Nullable CallTimer<?> timer;

    private final String address;
    private @Nullable MessageChannel link;
    private @Nullable Closeable orphanWatch;
    private @Nullable Yardstick yardstick;
    private final JitWatch jit = new JitWatch();
    private int turns;
    private long threadsAtStart;
    private Map<Long, Long> cpuAtStart = Map.of();

    /** Takes the address of the parent's link. JMH also makes a profiler in the parent, so nothing happens yet. */
    public TurnTaker(String address) {
        this.address = address;
    }

    /** Returns a timer of the solver that the parent has named. */
    public static CallTimer<?> newTimer() throws IOException {
        ForkConfig given = requireNonNull(config, "Run this with puzzlebox bench, or java -jar benchmarks.jar");
        CallTimer<?> made = new CallTimer<>(given.solver().load(), given);
        timer = made;
        return made;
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
            } else if (turns == 0) {
                jit.endStretch(requireNonNull(timer));
            }
            if (iteration.getType() == IterationType.MEASUREMENT) {
                awaitTurn(yardstick, iteration.getCount());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void join() throws IOException {
        orphanWatch = ParentConnection.attach(OutputStream.nullOutputStream());
        link = MessageChannel.to(address);
        config = (ForkConfig) ask(new Signal.Started(ProcessHandle.current().pid()));
    }

    /** JMH's warm-up has a fixed length. Where the JIT is not done by its end, this goes on with the same calls. */
    private void extendWarmUp(CallTimer<?> calls) throws IOException {
        for (int stretch = 0; stretch < MOST_STRETCHES && calls.canWarmUp() && !jit.isDone(); stretch++) {
            for (long end = System.nanoTime() + STRETCH_NANOS; System.nanoTime() < end; ) {
                calls.callUnobserved();
            }
            jit.endStretch(calls);
        }
    }

    private void awaitTurn(Yardstick work, int allTurns) throws IOException {
        if (turns == 0) {
            work.warmUp();
            if (timer != null) {
                extendWarmUp(timer);
            }
            threadsAtStart = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
            cpuAtStart = cpuOfThreads();
        }
        var unused = ask(new Signal.Ready());
        work.time(++turns, allTurns);
    }

    private Object ask(Signal signal) throws IOException {
        requireNonNull(link).send(signal);
        return link.receive();
    }

    @Override
    @SuppressWarnings("rawtypes") // As JMH declares it.
    public Collection<? extends org.openjdk.jmh.results.Result> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // An iteration in which the solver threw has no result, and JMH ends the fork.
        if (turns > 0
                && turns == iteration.getCount()
                && !result.getRawPrimaryResults().isEmpty()) {
            try {
                leave(figures(requireNonNull(timer), benchmark.getThreads()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.of();
    }

    private Signal.Finished figures(CallTimer<?> done, int threads) throws IOException {
        done.completePass();
        double nanos = done.nanosPerBoard(threads > 1 || hadHelpers(done));
        return new Signal.Finished(nanos, requireNonNull(yardstick).meanNanos(), done.prefixFactors());
    }

    /** A solver with several threads may itself be what kept its thread from a core, so it is excused nothing. */
    private boolean hadHelpers(CallTimer<?> done) {
        Map<Long, Long> cpu = cpuOfThreads();
        cpu.remove(done.threadId());
        cpu.remove(Thread.currentThread().getId());
        long helped = cpu.entrySet().stream()
                .mapToLong(thread -> thread.getValue() - cpuAtStart.getOrDefault(thread.getKey(), 0L))
                .sum();
        return helped > done.totalNanos() / 10
                || ManagementFactory.getThreadMXBean().getTotalStartedThreadCount() > threadsAtStart;
    }

    private static Map<Long, Long> cpuOfThreads() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Map<Long, Long> cpu = new HashMap<>();
        for (long id : threads.getAllThreadIds()) {
            cpu.put(id, Math.max(0, threads.getThreadCpuTime(id)));
        }
        return cpu;
    }

    /** Waits until the others have finished, and sees to it that nothing the solver started keeps this JVM alive. */
    private void leave(Signal.Finished finished) throws IOException {
        var unused = ask(finished);
        requireNonNull(orphanWatch).close();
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
