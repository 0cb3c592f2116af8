package org.puzzlebox.checker.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Scratch;
import org.puzzlebox.internal.Words;

/**
 * Runs a solver in a child JVM, in a scratch folder, so that a loop, a crash or an exit is only a finding.
 *
 * <p>The child starts on demand, and again after it had to be ended. It has the user's rights: this is no sandbox.
 */
public final class SolverProcess<B extends Board> implements AutoCloseable {
    private static final Duration STARTUP = Duration.ofSeconds(15);
    private static final Duration SLACK = Duration.ofSeconds(30);

    private final Contestant<B, ?> contestant;
    private final PluginPath plugins;
    private final Scratch scratch;
    private final Thread cleanUp = new Thread(this::release);
    private volatile @Nullable Process process;
    private BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
    private Duration solvingTime = Duration.ZERO;

    /** A message, or none and the child's last words. */
    private record Reply(@Nullable List<String> message, String lastWords) {}

    /** The child died or did not reply in time. */
    private static final class Lost extends Exception {
        private static final long serialVersionUID = 1;

        private final Finding.Kind kind;

        Lost(Finding.Kind kind, String message) {
            super(message);
            this.kind = kind;
        }
    }

    /** Prepares to run a solver that the plug-ins or the classpath provide. */
    public SolverProcess(Contestant<B, ?> contestant, PluginPath plugins) throws IOException {
        this.contestant = contestant;
        this.plugins = plugins;
        this.scratch = Scratch.create();
        Runtime.getRuntime().addShutdownHook(cleanUp);
    }

    /** Has {@code solve} answer a board. */
    public Finding solve(B board, Duration limit, Duration judgeLimit) {
        return ask(SolverServer.SINGLE, List.of(board), limit, judgeLimit).get(0);
    }

    /** Has {@code solveAll} answer the boards. Returns a finding for each, or one alone that is no answer. */
    public List<Finding> solveAll(List<B> boards, Duration limit, Duration judgeLimit) {
        return ask(SolverServer.BATCH, boards, limit, judgeLimit);
    }

    /** Returns the time spent in the solver so far. */
    public Duration solvingTime() {
        return solvingTime;
    }

    /** Ends the child, so that the next board meets a solver with no past. */
    public void restart() {
        Process running = process;
        process = null;
        if (running != null) {
            ChildJvm.end(running);
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(cleanUp);
        } catch (IllegalStateException shuttingDown) {
            return;
        }
        release();
    }

    private void release() {
        restart();
        scratch.close();
    }

    private List<Finding> ask(String mode, List<B> boards, Duration limit, Duration judgeLimit) {
        List<String> request = new ArrayList<>(List.of(mode, Long.toString(judgeLimit.toMillis())));
        boards.forEach(board -> request.add(board.toLine()));
        try {
            Process child = process;
            if (child == null) {
                child = start();
                await(child, STARTUP);
            }
            send(child, request);
            solvingTime =
                    solvingTime.plusNanos(Long.parseLong(await(child, limit).get(0)));
            return Lists.partition(await(child, judgeLimit.plus(SLACK)), 4).stream()
                    .map(part -> new Finding(Finding.Kind.valueOf(part.get(0)), part.get(1), part.get(2), part.get(3)))
                    .toList();
        } catch (Lost e) {
            restart();
            return List.of(Finding.of(e.kind, requireNonNull(e.getMessage())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void send(Process child, List<String> request) {
        try {
            Wire.send(child.getOutputStream(), request);
        } catch (IOException e) {
            // The child has died, which the wait for its reply reports with the cause.
        }
    }

    private Process start() throws IOException {
        List<String> options = new ArrayList<>(List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError"));
        options.addAll(ChildJvm.options());
        options.addAll(plugins.jvmOptions());
        List<String> names = List.of(contestant.puzzle().id().name(), contestant.name());
        Process child = ChildJvm.builder(options, SolverServer.class, names, scratch.path())
                .start();
        process = child;
        BlockingQueue<Reply> queue = new LinkedBlockingQueue<>();
        replies = queue;
        Thread listener = new Thread(() -> listen(child, queue), "puzzlebox-replies");
        listener.setDaemon(true);
        listener.start();
        return child;
    }

    private static void listen(Process child, BlockingQueue<Reply> queue) {
        try (DataInputStream in = new DataInputStream(child.getInputStream())) {
            while (true) {
                queue.add(new Reply(Wire.receive(in), ""));
            }
        } catch (IOException e) {
            queue.add(new Reply(null, Strings.nullToEmpty(e.getMessage())));
        }
    }

    private List<String> await(Process child, Duration limit) throws Lost {
        try {
            Reply reply = replies.poll(limit.toNanos(), TimeUnit.NANOSECONDS);
            if (reply == null) {
                throw new Lost(Finding.Kind.TIMEOUT, "no answer within " + Words.limit(limit));
            } else if (reply.message() != null) {
                return reply.message();
            } else if (reply.lastWords().contains("OutOfMemoryError")) {
                throw new Lost(Finding.Kind.CRASH, "ran out of memory (OutOfMemoryError)");
            }
            String status = child.waitFor(2, TimeUnit.SECONDS) ? " with exit status " + child.exitValue() : "";
            String said = reply.lastWords()
                    .lines()
                    .filter(line -> !line.startsWith("WARNING: Using incubator"))
                    .reduce((first, second) -> second)
                    .map(line -> ": " + Words.printable(line))
                    .orElse(", as System.exit does");
            throw new Lost(Finding.Kind.CRASH, "ended the JVM" + status + said);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SearchInterruptedException();
        }
    }
}
