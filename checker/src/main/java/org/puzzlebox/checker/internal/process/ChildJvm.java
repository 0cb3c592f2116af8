package org.puzzlebox.checker.internal.process;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.EnvironmentException;
import org.puzzlebox.checker.internal.console.FileErrors;

/**
 * A JVM with this one's classpath and options that answers requests. It ends, with all that it started, when it is
 * closed or this JVM ends. It has the user's rights: this is no sandbox. {@link ParentConnection} is the other side.
 */
public final class ChildJvm implements AutoCloseable {
    /** How a child ended that ran out of memory. */
    public static final String OUT_OF_MEMORY = "ran out of memory (OutOfMemoryError)";

    /** The heap of a child whose boards are not unusually large. */
    public static final long USUAL_HEAP_MB = 512;

    private static final Duration DYING_TIME = Duration.ofSeconds(10);

    private static final ScheduledThreadPoolExecutor WATCHDOG = new ScheduledThreadPoolExecutor(
            1, new ThreadFactoryBuilder().setDaemon(true).build());

    /** The statuses after a hang-up, Ctrl-C and a plain kill. */
    private static final ImmutableSet<Integer> SIGNALLED = ImmutableSet.of(129, 130, 143);

    static {
        WATCHDOG.setRemoveOnCancelPolicy(true);
    }

    private final ScratchFolder scratch = new ScratchFolder();

    private final Runnable atExit = this::end;
    private final Process process;
    private final ChildOutput output;
    private final MessageChannel channel;
    private volatile boolean frozen;

    /** The child died, or stood still. */
    public static final class LostException extends Exception {
        private static final long serialVersionUID = 1;

        private final boolean stoodStill;

        LostException(String what, boolean stoodStill) {
            super(what);
            this.stoodStill = stoodStill;
        }

        /** Returns whether it had to be ended. */
        public boolean stoodStill() {
            return stoodStill;
        }

        @Override
        public String getMessage() {
            return requireNonNull(super.getMessage());
        }
    }

    /**
     * Starts a child, or throws {@link EnvironmentException}: that is no solver's fault.
     *
     * @param options come before the user's own
     */
    public ChildJvm(Class<?> main, List<String> options, Workplace workplace, long heapMegabytes) {
        Path folder = scratch.path();
        Process started = null;
        try (MessageChannel.Listener listener = new MessageChannel.Listener(folder.resolve("channel"))) {
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(JvmOptions.basic());
            command.add("-XX:+ExitOnOutOfMemoryError");
            command.addAll(options);
            command.addAll(JvmOptions.inherited());
            command.addAll(workplace.jvmOptions(folder, heapMegabytes));
            Collections.addAll(command, "-cp", classpath(), main.getName());
            Collections.addAll(command, listener.address(), Boolean.toString(workplace.isolates()));
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(workplace.folder(folder).toFile())
                    .redirectErrorStream(true);
            builder.environment().keySet().removeAll(JvmOptions.VARIABLES);
            started = builder.start();
            process = started;
            AtExit.add(atExit);
            output = new ChildOutput(process, workplace::print, listener::close);
            channel = accept(listener);
        } catch (IOException e) {
            if (started != null) {
                end();
            }
            scratch.close();
            throw EnvironmentException.cantStartJvm(FileErrors.cause(e));
        }
    }

    private MessageChannel accept(MessageChannel.Listener listener) throws IOException {
        try {
            return listener.accept();
        } catch (IOException e) {
            var unused = awaitDeath();
            throw new IOException(String.join("\n", output.lastLines()), e);
        }
    }

    private static String classpath() {
        return Splitter.on(File.pathSeparatorChar)
                .omitEmptyStrings()
                .splitToStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
    }

    /** Returns what the child's {@link CapturedOutput} holds. */
    public String printed() {
        return CapturedOutput.read(scratch.path());
    }

    /**
     * Sends a request and waits for its reply. An {@link EnvironmentException} in the child is thrown here.
     *
     * @param limit the nanoseconds that the child itself allows for the work, or 0 for any time. It is ended only long
     *     after that, when no load on the machine can be the reason
     */
    @SuppressWarnings("unchecked") // The child returns what the request's own method gave.
    public <R> R ask(Request<?, R> request, long limit) throws LostException {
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
            channel.send(request);
            Object reply = channel.receive();
            if (reply instanceof EnvironmentException thrown) {
                throw thrown;
            }
            return (R) reply;
        } catch (NotSerializableException e) {
            throw new UncheckedIOException(e);
        } catch (IOException e) {
            watch.cancel(false);
            throw new LostException(awaitDeath(), frozen);
        } finally {
            watch.cancel(false);
        }
    }

    /** Says how the child ended. */
    private String awaitDeath() {
        SearchInterruptedException.throwIfInterrupted();
        var unused = ProcessTree.awaitExit(process, DYING_TIME);
        end();
        int status = ProcessTree.exitStatus(process);
        if (SIGNALLED.contains(status)) {
            // Ctrl-C reaches the children too, and may end them a moment before this JVM hears of it.
            Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
        }
        AtExit.awaitIfEnding();
        List<String> said = output.lastLines();
        if (said.stream().anyMatch(line -> line.contains("OutOfMemoryError"))) {
            return OUT_OF_MEMORY;
        }
        return "ended the JVM with exit status " + status
                + (said.isEmpty() ? ", as System.exit does" : ": " + Iterables.getLast(said));
    }

    private void end() {
        ProcessTree.end(process.toHandle());
        var unused = ProcessTree.awaitExit(process, DYING_TIME);
    }

    @Override
    public void close() {
        end();
        AtExit.remove(atExit);
        var unused = output.lastLines();
        try {
            channel.close();
            process.getOutputStream().close();
        } catch (IOException e) {
            // There is no one left at the other end.
        }
        scratch.close();
    }
}
