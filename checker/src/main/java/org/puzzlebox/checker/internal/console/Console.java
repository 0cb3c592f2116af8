package org.puzzlebox.checker.internal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import java.util.function.Supplier;
import org.puzzlebox.Style;

/** The standard streams of one run. Everything is UTF-8, with {@code \n} for a line end. */
public final class Console {
    private final InputStream in;
    private final OutputStream out;
    private final Progress progress;
    private final boolean outIsTerminal;
    private final boolean errIsTerminal;

    /** Standard output failed. Nothing more can be done. */
    public static final class OutputFailed extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutputFailed(IOException cause) {
            super(FileFault.cause(cause), cause);
        }

        /** Returns whether the reader has merely had enough, as {@code head} does. */
        public boolean isClosedPipe() {
            // Java tells only the system's own words for it, in the user's language. So a pipe is broken, to hear them.
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (Pipe.SinkChannel sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
                // On Windows that is a socket, which fails later and differently. There, a full disk passes for this.
                return File.separatorChar == '\\';
            } catch (IOException broken) {
                return Objects.equals(broken.getMessage(), getMessage());
            }
        }
    }

    /** Takes the streams, and which of {@code out} and {@code err} are terminals. */
    public Console(InputStream in, OutputStream out, PrintStream err, String terminals) {
        this.in = in;
        this.out = out;
        this.outIsTerminal = terminals.contains("out");
        this.errIsTerminal = terminals.contains("err");
        this.progress = new Progress(err, errIsTerminal);
    }

    /** Returns the real streams, and leaves plug-ins ones on which they can neither read boards nor print answers. */
    public static Console takeOver() {
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(err, true, UTF_8) {
            @Override
            public void close() {}
        });
        System.setErr(System.out);
        // Java can't ask about each stream, so the launcher tells.
        String terminals = System.getProperty("puzzlebox.terminals");
        if (terminals == null) {
            terminals = hasTerminal() ? "out,err" : "";
        }
        return new Console(
                new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), err, terminals);
    }

    /** JDK 22 to 24 have a console even without a terminal, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /** Returns standard input. */
    public InputStream in() {
        return in;
    }

    /** Prints to standard output at once, or throws {@link OutputFailed}. */
    public void print(String text) {
        print(text.getBytes(UTF_8));
    }

    /** Prints encoded text. */
    public void print(byte[] text) {
        if (outIsTerminal) {
            progress.clear();
        }
        try {
            out.write(text);
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    /** Prints a line to standard error. */
    public void say(String message) {
        progress.say(message);
    }

    /** Shows how far a stream is, if someone is watching and the output does not already show it. */
    public void tick(Supplier<String> status) {
        if (errIsTerminal && !outIsTerminal) {
            progress.update(status.get());
        }
    }

    /** Returns standard error. */
    public Progress progress() {
        return progress;
    }

    /** Returns whether standard output is a terminal. */
    public boolean isTerminal() {
        return outIsTerminal;
    }

    /** Returns whether standard output may have colour. */
    public Style style() {
        boolean refused = !Strings.isNullOrEmpty(System.getenv("NO_COLOR")) || "dumb".equals(System.getenv("TERM"));
        return outIsTerminal && !refused ? Style.COLOUR : Style.PLAIN;
    }
}
