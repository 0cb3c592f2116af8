package org.puzzlebox.benchmarks.internal.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.puzzlebox.benchmarks.internal.Briefing;
import org.puzzlebox.benchmarks.internal.Signal;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Slice;
import org.puzzlebox.checker.internal.process.MessageChannel;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.checker.internal.process.VectorModule;
import org.puzzlebox.checker.internal.run.Attempt;

/** The host's side of one fork: a thread in which JMH runs it, and the link over which it gets its turns. */
final class Lane implements AutoCloseable {
    /** No load on the machine makes a step take longer than this, and so many times its own time. */
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private static final int PATIENCE_FACTOR = 20;

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final BlockingQueue<Optional<Signal>> signals = new LinkedBlockingQueue<>();
    private final CompletableFuture<RunResult> result = new CompletableFuture<>();
    private final MessageChannel.Listener listener;
    private volatile @Nullable MessageChannel link;
    private Optional<ProcessHandle> process = Optional.empty();

    /** The fork died or hung. */
    static final class Failed extends Exception {
        private static final long serialVersionUID = 1;
        final Row.Status status;

        Failed(Row.Status status, String why) {
            super(why);
            this.status = status;
        }
    }

    Lane(Path socket) throws IOException {
        listener = new MessageChannel.Listener(socket);
    }

    /** Starts the fork, and returns once it runs. JMH's launches share files, so they must not overlap. */
    void start(Function<String, Options> options, Briefing briefing) throws Failed {
        Options own = options.apply(listener.address());
        var output = OutputFormatFactory.createFormatInstance(
                new PrintStream(log, true, UTF_8), own.verbosity().orElse(VerboseMode.NORMAL));
        new Thread(() -> {
                    try {
                        result.complete(new org.openjdk.jmh.runner.Runner(own, output).runSingle());
                    } catch (RunnerException | RuntimeException e) {
                        result.completeExceptionally(e);
                    }
                    listener.close();
                })
                .start();

        process = ProcessHandle.of(await(Signal.Started.class, PATIENCE_NANOS).pid());
        send(briefing);
    }

    private void listen() {
        try {
            link = link != null ? link : listener.accept();
            signals.add(Optional.of((Signal) link.receive()));
        } catch (IOException e) {
            signals.add(Optional.empty());
        }
    }

    /** Waits for a signal that should come after about so many nanoseconds. */
    <S extends Signal> S await(Class<S> type, double nanos) throws Failed {
        new Thread(this::listen).start();
        try {
            Optional<Signal> signal =
                    signals.poll(PATIENCE_NANOS + (long) (PATIENCE_FACTOR * nanos), TimeUnit.NANOSECONDS);
            if (signal == null) {
                throw new Failed(Row.Status.TOO_SLOW, "it slowed down or hung while it was timed");
            } else if (signal.isEmpty()) {
                var unused = result();
                throw new Failed(Row.Status.CRASHED, "its JVM ended");
            }
            return type.cast(signal.get());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Lets the fork have one turn. */
    Slice turn(double nanos) throws Failed {
        send(new Signal.Go());
        return await(Signal.Ran.class, nanos).slice();
    }

    /** Lets the fork end after its last turn. */
    RunResult finish() throws Failed {
        send(new Signal.Go());
        return result();
    }

    private RunResult result() throws Failed {
        try {
            return result.orTimeout(PATIENCE_FACTOR * PATIENCE_NANOS, TimeUnit.NANOSECONDS)
                    .join();
        } catch (CompletionException e) {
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
    }
}
