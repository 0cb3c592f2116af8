package org.puzzlebox.checker.internal.console;

import com.google.common.base.Ascii;
import java.io.PrintStream;
import org.puzzlebox.internal.text.Printable;

/** Tells on standard error how far a long job is: on one line of a terminal, or now and then in a log. */
public final class Progress implements AutoCloseable {
    private static final long REDRAW_NANOS = 100_000_000;
    private static final long LOG_NANOS = 3_000_000_000L;
    private static final int WIDTH = 79;

    private final PrintStream err;
    private final boolean terminal;
    private long last = System.nanoTime();
    private boolean showing;

    /** Takes standard error, and whether it is a terminal. */
    public Progress(PrintStream err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    /** Shows a status, unless another was shown a moment ago. */
    public synchronized void update(String status) {
        if (System.nanoTime() - last >= (terminal ? REDRAW_NANOS : LOG_NANOS)) {
            show(status);
        }
    }

    /** Shows a status. */
    public synchronized void show(String status) {
        last = System.nanoTime();
        String text = Printable.of(status);
        err.print(terminal ? "\r\033[K" + Ascii.truncate(text, WIDTH, "...") : text + "\n");
        err.flush();
        showing = terminal;
    }

    /** Shows a status on a terminal, but keeps it out of a log. */
    public synchronized void redraw(String status) {
        if (terminal) {
            show(status);
        }
    }

    /** Passes on what a solver prints. */
    public synchronized void relay(String text) {
        clear();
        err.print(text);
        err.flush();
    }

    /** Prints a line that stays. */
    public synchronized void say(String message) {
        clear();
        err.println(message);
    }

    /** Takes the status off the terminal, so that something else can be printed. */
    public synchronized void clear() {
        if (showing) {
            err.print("\r\033[K");
            err.flush();
            showing = false;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
