package org.puzzlebox.checker.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** A child's side of {@link ChildJvm}. */
public final class Parent {
    private Parent() {}

    /** Answers a request. */
    @FunctionalInterface
    public interface Server<R> {
        /** Returns the reply. */
        Object answer(R request) throws IOException;
    }

    /** Answers requests for the rest of this JVM's life. Takes the arguments of the main method. */
    public static <R> void serve(String[] args, Class<R> requests, Server<R> server) {
        serve(args, requests, server, OutputStream.nullOutputStream());
    }

    /** Does the same, with a place for the prints that are not passed on. */
    static <R> void serve(String[] args, Class<R> requests, Server<R> server, OutputStream unwanted) {
        PrintStream real = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        real.print(ChildOutput.STARTED);
        depend(Boolean.parseBoolean(args[1]) ? real : unwanted);
        try (Link link = Link.to(args[0])) {
            while (true) {
                link.send(server.answer(link.receive(requests)));
            }
        } catch (Throwable e) {
            real.println(e);
        } finally {
            end();
        }
    }

    /** Has this JVM end when the process that started it does, and gives plug-ins streams that they can't harm. */
    public static void depend(OutputStream prints) {
        PrintStream unclosable = new PrintStream(prints, true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        System.setIn(InputStream.nullInputStream());
        System.setOut(unclosable);
        System.setErr(unclosable);
        Thread watch = new Thread(Parent::awaitEnd, "puzzlebox-orphan-watch");
        watch.setDaemon(true);
        watch.start();
    }

    /** The parent holds our standard input open and writes nothing, so that it ends just when the parent does. */
    private static void awaitEnd() {
        try {
            new FileInputStream(FileDescriptor.in).transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            // A broken pipe says the same as a closed one.
        }
        end();
    }

    /** Halting skips the hooks and threads that solvers leave. */
    private static void end() {
        try {
            Family.end(ProcessHandle.current(), String.valueOf(System.getenv(Family.MARK)));
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
