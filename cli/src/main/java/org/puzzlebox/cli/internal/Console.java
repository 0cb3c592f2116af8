package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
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
import org.puzzlebox.internal.Progress;
import org.puzzlebox.internal.Words;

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
            super(Words.cause(cause), cause);
        }

        /** Returns whether the reader has merely had enough, as {@code head} does. */
        boolean isClosedPipe() {
            return Ascii.toLowerCase(String.valueOf(getMessage())).contains("pipe");
        }
    }

    /** Takes the streams, and which of {@code out} and {@code err} are terminals. */
    Console(InputStream in, OutputStream out, PrintStream err, String terminals) {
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
        System.setOut(err);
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

    Progress progress() {
        return progress;
    }

    boolean isTerminal() {
        return outIsTerminal;
    }

    Style style() {
        boolean refused = !Strings.isNullOrEmpty(System.getenv("NO_COLOR")) || "dumb".equals(System.getenv("TERM"));
        return outIsTerminal && !refused ? Style.COLOUR : Style.PLAIN;
    }
}
