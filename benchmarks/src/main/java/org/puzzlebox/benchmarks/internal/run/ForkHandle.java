package org.puzzlebox.benchmarks.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import com.google.common.io.Closeables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.puzzlebox.benchmarks.internal.fork.ForkConfig;
import org.puzzlebox.benchmarks.internal.fork.Signal;
import org.puzzlebox.benchmarks.internal.fork.TurnTaker;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.process.MessageChannel;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.checker.internal.process.VectorModule;
import org.puzzlebox.checker.internal.run.Attempt;

/** This process's side of one fork: a thread in which JMH runs it, and the link over which it gets its turns. */
final class ForkHandle implements AutoCloseable {
    /** No load on the machine makes a step take longer than this, and so many times its own time. */
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private static final int PATIENCE_FACTOR = 20;

    static {
        // JMH's lock admits one fork at a time, and ours take turns. The benchmark has no use for a compiler blackhole,
        // which JMH would start one more JVM to look for.
        System.setProperty("jmh.ignoreLock", "true");
        System.setProperty("jmh.blackhole.autoDetect", "false");
        // All forks share this file, so it is made before two launches can overlap.
        File hints = new File(CompilerHints.hintsFile());
        AtExit.add(hints::delete);
    }

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final CompletableFuture<RunResult> result = new CompletableFuture<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());
    private final Runnable atExit = this::close;
    private final MessageChannel.Listener listener;
    private volatile @Nullable MessageChannel link;
    private volatile Optional<ProcessHandle> process = Optional.empty();

    /** The fork died or hung. */
    static final class Failed extends Exception {
        private static final long serialVersionUID = 1;

        final Row.Status status;

        Failed(Row.Status status, String why) {
            super(why);
            this.status = status;
        }
    }

    ForkHandle(Path socket) throws IOException {
        listener = new MessageChannel.Listener(socket);
        AtExit.add(atExit);
    }

    /** Has JMH start the fork. */
    void launch(Options given) {
        Options options = new OptionsBuilder()
                .parent(given)
                .addProfiler(TurnTaker.class, listener.address())
                .build();
        var output = OutputFormatFactory.createFormatInstance(
                new PrintStream(log, true, UTF_8), options.verbosity().orElse(VerboseMode.NORMAL));
        threads.execute(() -> {
            try {
                result.complete(new org.openjdk.jmh.runner.Runner(options, output).runSingle());
            } catch (RunnerException | RuntimeException e) {
                result.completeExceptionally(e);
            }
            listener.close();
        });
    }

    /** Waits until the fork runs, and tells it what to time. */
    void configure(ForkConfig config) throws Failed {
        process = ProcessHandle.of(((Signal.Started) await(0)).pid());
        send(config);
    }

    /** Waits for a signal that should come after about so many nanoseconds. */
    Signal await(double nanos) throws Failed {
        Future<Object> signal = threads.submit(() -> {
            link = link != null ? link : listener.accept();
            return link.receive();
        });
        try {
            return (Signal) requireNonNull(Uninterruptibles.getUninterruptibly(
                    signal, PATIENCE_NANOS + (long) (PATIENCE_FACTOR * nanos), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            throw new Failed(Row.Status.TOO_SLOW, "it slowed down or hung while it was timed");
        } catch (ExecutionException e) {
            var unused = result();
            throw new Failed(Row.Status.CRASHED, "its JVM ended");
        }
    }

    /** Lets the fork have its next turn, or end after its last. */
    void release() {
        send(new Signal.Go());
    }

    /** Waits for the fork's end, and returns what JMH made of it. */
    BenchmarkResult result() throws Failed {
        try {
            return result.orTimeout(PATIENCE_FACTOR * PATIENCE_NANOS, TimeUnit.NANOSECONDS)
                    .join()
                    .getBenchmarkResults()
                    .iterator()
                    .next();
        } catch (CompletionException e) {
            // Ctrl-C reaches the forks too, and may end them a moment before this JVM hears of it.
            Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
            AtExit.awaitIfEnding();
            Throwable root = Throwables.getRootCause(e);
            Throwable cause = root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
            throw new Failed(Row.Status.CRASHED, Attempt.Crashed.by(cause).what());
        }
    }

    private void send(Object message) {
        try {
            requireNonNull(link).send(message);
        } catch (IOException e) {
            // The fork has died, which the wait for its next signal reports with the cause.
        }
    }

    /** Returns what JMH has printed. */
    String log() {
        return log.toString(UTF_8)
                .lines()
                .filter(line -> !VectorModule.isNotice(line) && !line.contains("JMH lock is ignored"))
                .collect(joining("\n"));
    }

    @Override
    public void close() {
        process.ifPresent(ProcessTree::end);
        listener.close();
        threads.shutdown();
        AtExit.remove(atExit);
        try {
            Closeables.close(link, true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
