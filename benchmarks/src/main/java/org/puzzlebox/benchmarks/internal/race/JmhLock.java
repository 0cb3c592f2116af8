package org.puzzlebox.benchmarks.internal.race;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.util.function.Consumer;

/** The lock by which JMH keeps two runs on one machine from spoiling each other's times. */
final class JmhLock {
    private JmhLock() {}

    /** Takes the lock until the result is closed, and warns if another run has it. */
    static Closeable take(Consumer<String> warn) {
        File file = new File(System.getProperty("java.io.tmpdir"), "jmh.lock");
        try {
            RandomAccessFile open = new RandomAccessFile(file, "rw");
            var unused = file.setWritable(true, false);
            if (open.getChannel().tryLock() == null) {
                warn.accept("Warning: another JMH instance might be running, since the JMH lock (" + file
                        + ") is taken. The two will disturb each other.");
            }
            return open;
        } catch (IOException | OverlappingFileLockException e) {
            warn.accept("Warning: can't take the JMH lock (" + file + "): " + e.getMessage());
            return () -> {};
        }
    }
}
