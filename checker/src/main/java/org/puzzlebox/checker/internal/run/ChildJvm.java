package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.checker.internal.console.FileFault;
import org.puzzlebox.internal.discovery.ChoiceException;

/**
 * A JVM with this one's classpath and options that answers requests. It ends, with all that it started, when it is
 * closed or this JVM ends. It has the user's rights: this is no sandbox. {@link Parent} is the other side.
 */
public final class ChildJvm implements AutoCloseable {
    private static final ScheduledThreadPoolExecutor WATCHDOG = new ScheduledThreadPoolExecutor(
            1, new ThreadFactoryBuilder().setDaemon(true).build());

    /** The statuses after a hang-up, Ctrl-C and a plain kill. */
    private static final ImmutableSet<Integer> SIGNALLED = ImmutableSet.of(129, 130, 143);

    static {
        WATCHDOG.setRemoveOnCancelPolicy(true);
    }

    private final Scratch scratch = new Scratch();
    private final String mark = ProcessHandle.current().pid() + "-"
            + Long.toHexString(ThreadLocalRandom.current().nextLong());
    private final Runnable atExit = this::end;
    private final Process process;
    private final ChildOutput output;
    private final Link link;
    private volatile boolean frozen;
    private boolean ended;

    /** The child died, or stood still. */
    public static final class Lost extends Exception {
        private static final long serialVersionUID = 1;

        /** Whether it had to be ended. */
        final boolean frozen;

        Lost(String what, boolean frozen) {
            super(what);
            this.frozen = frozen;
        }

        @Override
        public String getMessage() {
            return requireNonNull(super.getMessage());
        }
    }

    /**
     * Starts a child, or throws {@link ChoiceException}: that is no solver's fault.
     *
     * @param options come before the user's own
     * @param prints if given, gets what the child prints, and the child works in the user's folder. Otherwise it works
     *     in a scratch folder, and prints to nowhere
     */
    public ChildJvm(Class<?> main, List<String> options, @Nullable Consumer<String> prints) {
        Path folder = scratch.path();
        Process started = null;
        try (Link.Listener listener = new Link.Listener(folder.resolve("link"))) {
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            List<String> all = Stream.of(JvmOptions.basic(), options, JvmOptions.inherited())
                    .flatMap(List::stream)
                    .toList();
            command.addAll(prints != null ? all : JvmOptions.movedTo(folder, all));
            if (prints == null) {
                command.add("-Djava.io.tmpdir=" + folder);
            }
            Collections.addAll(
                    command, "-cp", classpath(), main.getName(), listener.address(), Boolean.toString(prints != null));
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(prints != null ? null : folder.toFile())
                    .redirectErrorStream(true);
            builder.environment().keySet().removeAll(JvmOptions.VARIABLES);
            builder.environment().put(Family.MARK, mark);
            started = builder.start();
            process = started;
            AtExit.add(atExit);
            output = new ChildOutput(process, prints != null ? prints : text -> {});
            var unused = process.onExit().thenRun(listener::close);
            link = accept(listener);
        } catch (IOException e) {
            if (started != null) {
                end();
            }
            scratch.close();
            throw cantStart(FileFault.cause(e));
        }
    }

    private Link accept(Link.Listener listener) throws IOException {
        try {
            return listener.accept();
        } catch (IOException e) {
            var unused = awaitDeath();
            throw new IOException(String.join("\n", output.lastLines()), e);
        }
    }

    /** Returns the error of a child that failed before any solver had a part in it. */
    public static ChoiceException cantStart(String cause) {
        return new ChoiceException(
                "Can't start a JVM for the solver. Look at JAVA_OPTS and the memory that is free:\n" + cause);
    }

    private static String classpath() {
        return Splitter.on(File.pathSeparatorChar)
                .omitEmptyStrings()
                .splitToStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
    }

    /** Returns the child's scratch folder. */
    public Path folder() {
        return scratch.path();
    }

    /**
     * Sends a request and waits for its reply.
     *
     * @param limit the nanoseconds that the child itself allows for the work, or 0 for any time. It is ended only long
     *     after that, when no load on the machine can be the reason
     */
    public <T> T ask(Object request, Class<T> reply, long limit) throws Lost {
        Future<?> watch = limit == 0
                ? new CompletableFuture<>()
                : WATCHDOG.schedule(
                        () -> {
                            frozen = true;
                            end();
                        },
                        60_000 + 20 * (limit / 1_000_000),
                        TimeUnit.MILLISECONDS);
        try {
            link.send(request);
            return link.receive(reply);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        } catch (IOException e) {
            watch.cancel(false);
            throw new Lost(awaitDeath(), frozen);
        } finally {
            watch.cancel(false);
        }
    }

    /** Says how the child ended. */
    private String awaitDeath() {
        SearchInterruptedException.throwIfInterrupted();
        var unused = process.onExit()
                .completeOnTimeout(process, 10, TimeUnit.SECONDS)
                .join();
        end();
        if (SIGNALLED.contains(process.exitValue())) {
            // Ctrl-C reaches the children too, and may end them a moment before this JVM hears of it.
            Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
        }
        AtExit.awaitIfEnding();
        List<String> said = output.lastLines();
        if (said.stream().anyMatch(line -> line.contains("OutOfMemoryError"))) {
            return Attempt.Crashed.OUT_OF_MEMORY.what();
        }
        return "ended the JVM with exit status " + process.exitValue()
                + (said.isEmpty() ? ", as System.exit does" : ": " + Iterables.getLast(said));
    }

    private synchronized void end() {
        if (!ended) {
            ended = true;
            Family.end(process.toHandle(), mark);
        }
        process.onExit().join();
    }

    @Override
    public void close() {
        end();
        AtExit.remove(atExit);
        var unused = output.lastLines();
        try {
            link.close();
            process.getOutputStream().close();
        } catch (IOException e) {
            // There is no one left at the other end.
        }
        scratch.close();
    }
}
