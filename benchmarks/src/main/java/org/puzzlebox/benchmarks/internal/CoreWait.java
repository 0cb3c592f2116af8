package org.puzzlebox.benchmarks.internal;

import com.google.common.primitives.Bytes;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures how long a thread was ready to run but had no core, which is the machine's doing and not the thread's.
 * Sleeping, blocking and collecting garbage are not in it. Only Linux tells; elsewhere it stays at 0.
 */
final class CoreWait {
    private final byte[] text = new byte[64];
    private final List<RandomAccessFile> schedstats = new ArrayList<>();
    private long start;
    private long waitedAtStart;
    private long elapsed;
    private long waited;

    /** Measures the thread that makes it. */
    CoreWait() {
        open("thread-self");
    }

    /** Also measures a process that works while that thread waits for it. */
    void include(long pid) {
        open(Long.toString(pid));
    }

    private void open(String whose) {
        try {
            schedstats.add(new RandomAccessFile("/proc/" + whose + "/schedstat", "r"));
        } catch (FileNotFoundException e) {
            // This system does not tell.
        }
    }

    void start() throws IOException {
        start = System.nanoTime();
        waitedAtStart = waitedSoFar();
    }

    void stop() throws IOException {
        waited += waitedSoFar() - waitedAtStart;
        elapsed += System.nanoTime() - start;
    }

    /** Forgets the spans so far. */
    void reset() {
        elapsed = 0;
        waited = 0;
    }

    /** Returns the time of the spans so far, less what was waited. */
    long ownNanos() {
        return Math.max(1, elapsed - waited);
    }

    /** Returns the share of the spans that was not spent waiting. */
    double ownShare() {
        return elapsed == 0 ? 1 : (double) ownNanos() / elapsed;
    }

    /** This allocates nothing, since JMH would count that against the solver. */
    private long waitedSoFar() throws IOException {
        long nanos = 0;
        for (int i = 0; i < schedstats.size(); i++) {
            nanos += secondNumber(schedstats.get(i));
        }
        return nanos;
    }

    private long secondNumber(RandomAccessFile schedstat) throws IOException {
        schedstat.seek(0);
        int length = schedstat.read(text);
        long nanos = 0;
        for (int i = Bytes.indexOf(text, (byte) ' ') + 1; i < length && text[i] >= '0'; i++) {
            nanos = 10 * nanos + text[i] - '0';
        }
        return nanos;
    }
}
