package org.puzzlebox.benchmarks.internal.fork;

import com.google.common.primitives.Bytes;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Measures how long a thread was ready to run but had no core, which is the machine's doing and not the thread's.
 * Sleeping, blocking and collecting garbage are not in it. Only Linux tells; elsewhere it stays at 0.
 *
 * <p>Starting and stopping allocate nothing, since JMH would count that against the solver.
 */
final class CoreWait {
    private final Path proc;
    private final LongSupplier time;
    private final Account thread;
    private Account helper = new Account(null);
    private long start;
    private long elapsed;

    /** Measures the thread that makes it. */
    CoreWait() {
        this(Path.of("/proc"), System::nanoTime);
    }

    CoreWait(Path proc, LongSupplier time) {
        this.proc = proc;
        this.time = time;
        thread = open("thread-self");
    }

    /** Also measures the process that works while that thread waits for it. */
    void include(long pid) {
        helper = open(Long.toString(pid));
    }

    private Account open(String whose) {
        try {
            return new Account(new RandomAccessFile(
                    proc.resolve(whose).resolve("schedstat").toFile(), "r"));
        } catch (FileNotFoundException e) {
            return new Account(null);
        }
    }

    /** Returns the time, as {@link System#nanoTime} does. */
    long now() {
        return time.getAsLong();
    }

    void start() throws IOException {
        start = now();
        thread.start();
        helper.start();
    }

    void stop() throws IOException {
        thread.stop();
        helper.stop();
        elapsed += now() - start;
    }

    /** Forgets the spans so far. */
    void reset() {
        elapsed = 0;
        thread.clear();
        helper.clear();
    }

    /**
     * Returns the time of the spans so far, less what was waited. The helper's work is never taken off, though the
     * thread may have been waiting for that very core, or both may have waited at once.
     */
    long ownNanos() {
        return Math.max(1, Math.max(elapsed - thread.waited - helper.waited, Math.min(elapsed, helper.ran)));
    }

    /** Returns the share of the spans that was not spent waiting. */
    double ownShare() {
        return elapsed == 0 ? 1 : (double) ownNanos() / elapsed;
    }

    /** One task's nanoseconds on a core and in the queue for one, which are the first two numbers of its schedstat. */
    private static final class Account {
        private final byte[] text = new byte[64];
        private final @Nullable RandomAccessFile schedstat;
        private long ranAtStart;
        private long waitedAtStart;
        private long ran;
        private long waited;

        Account(@Nullable RandomAccessFile schedstat) {
            this.schedstat = schedstat;
        }

        void start() throws IOException {
            int length = read();
            ranAtStart = number(0, length);
            waitedAtStart = number(second(), length);
        }

        void stop() throws IOException {
            int length = read();
            ran += number(0, length) - ranAtStart;
            waited += number(second(), length) - waitedAtStart;
        }

        void clear() {
            ran = 0;
            waited = 0;
        }

        private int read() throws IOException {
            if (schedstat == null) {
                return 0;
            }
            schedstat.seek(0);
            return schedstat.read(text);
        }

        private int second() {
            return Bytes.indexOf(text, (byte) ' ') + 1;
        }

        private long number(int from, int length) {
            long value = 0;
            for (int i = from; i < length && text[i] >= '0'; i++) {
                value = 10 * value + text[i] - '0';
            }
            return value;
        }
    }
}
