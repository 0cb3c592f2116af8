package org.puzzlebox.checker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.puzzlebox.checker.internal.console.EnvironmentException;

/** A child's side of {@link ChildJvm}. */
public final class ParentConnection {
    private ParentConnection() {}

    /**
     * Answers requests for the rest of this JVM's life.
     *
     * @param args those of the main method
     * @param server what the requests work on
     * @param unwanted gets the prints, if they are kept from the user
     */
    @SuppressWarnings("unchecked") // The parent asks a child only what its main class serves.
    public static <S> void serve(String[] args, S server, OutputStream unwanted) {
        PrintStream real = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        real.print(ChildOutput.STARTED);
        attach(Boolean.parseBoolean(args[1]) ? unwanted : real);
        try (MessageChannel channel = MessageChannel.to(args[0])) {
            while (true) {
                try {
                    channel.send(((Request<S, ?>) channel.receive()).answer(server));
                } catch (EnvironmentException e) {
                    channel.send(e);
                }
            }
        } catch (Throwable e) {
            real.println(e);
        } finally {
            end();
        }
    }

    /**
     * Has this JVM end when the process that started it does, and gives plug-ins streams that they can't harm.
     *
     * @return what stops the watch. A JVM that exits by itself would wait a third of a second for it
     */
    public static Closeable attach(OutputStream prints) {
        PrintStream unclosable = new PrintStream(prints, true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        System.setIn(InputStream.nullInputStream());
        System.setOut(unclosable);
        System.setErr(unclosable);
        FileChannel input = new FileInputStream(FileDescriptor.in).getChannel();
        Thread watch = new Thread(() -> awaitEnd(input), "puzzlebox-orphan-watch");
        watch.setDaemon(true);
        watch.start();
        return input;
    }

    /** The parent holds our standard input open and writes nothing, so that it ends just when the parent does. */
    private static void awaitEnd(FileChannel input) {
        try {
            Channels.newInputStream(input).transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            // A broken pipe says the same as a closed one.
        }
        if (input.isOpen()) {
            end();
        }
    }

    /** Halting skips the hooks and threads that solvers leave. */
    private static void end() {
        try {
            ProcessTree.end(ProcessHandle.current());
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
