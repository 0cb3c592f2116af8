package org.puzzlebox.internal;

import com.google.common.base.Ascii;
import java.io.PrintStream;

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
        String text = Words.printable(status);
        err.print(terminal ? "\r\033[K" + Ascii.truncate(text, WIDTH, "...") : text + "\n");
        err.flush();
        showing = terminal;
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
