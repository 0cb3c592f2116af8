package org.puzzlebox.checker.internal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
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
    public static final class OutputException extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutputException(IOException cause) {
            super(FileErrors.cause(cause), cause);
        }

        /** Returns whether the reader has merely had enough, as {@code head} does. Java tells only the system's words. */
        public boolean isClosedPipe() {
            return "Broken pipe".equals(getMessage());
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
    @SuppressWarnings("SystemConsoleNull") // The launchers see to the JDKs that have a console without a terminal.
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
            terminals = System.console() != null ? "out,err" : "";
        }
        return new Console(
                new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), err, terminals);
    }

    /** Returns standard input. */
    public InputStream in() {
        return in;
    }

    /** Prints to standard output at once, or throws {@link OutputException}. */
    public void print(String text) {
        print(text.getBytes(UTF_8));
    }

    /** Prints encoded text. */
    public void print(byte[] text) {
        print(text, text.length);
    }

    /** Prints so many bytes of encoded text. */
    public void print(byte[] text, int length) {
        if (outIsTerminal) {
            progress.clear();
        }
        try {
            out.write(text, 0, length);
        } catch (IOException e) {
            throw new OutputException(e);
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
