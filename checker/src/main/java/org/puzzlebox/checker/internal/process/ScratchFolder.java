package org.puzzlebox.checker.internal.process;

import com.google.common.io.Closeables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.console.AtExit;

/**
 * A temporary folder that is made when it is first needed, and removed when it is closed.
 *
 * <p>Its owner holds a lock on a file in it. The lock ends with the process, however that ends, so a later run can tell
 * which folders a killed one left behind.
 */
public final class ScratchFolder implements AutoCloseable, Supplier<Path> {
    private static final String PREFIX = "puzzlebox-";
    private static final String LOCK = ".puzzlebox-lock";
    private static boolean swept;

    private final Runnable atExit = this::close;
    private @Nullable Path path;
    private @Nullable FileChannel lock;

    @Override
    public Path get() {
        return path();
    }

    /** Returns the folder, as an absolute path. */
    public Path path() {
        AtExit.awaitIfEnding();
        synchronized (this) {
            if (path != null) {
                return path;
            }
        }
        AtExit.add(atExit);
        try {
            return create();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized Path create() throws IOException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        sweepOnce(temporary);
        path = Files.createTempDirectory(temporary, PREFIX);
        // The file gets its name only once it is locked, or another run could take the folder for abandoned.
        Path unnamed = path.resolve(LOCK + ".new");
        lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        var unused = lock.tryLock();
        Files.move(unnamed, path.resolve(LOCK));
        return path;
    }

    /** Closing a file drops all of this JVM's locks on it, so the sweep comes before the first. */
    private static synchronized void sweepOnce(Path temporary) throws IOException {
        if (!swept) {
            swept = true;
            try (DirectoryStream<Path> folders = Files.newDirectoryStream(temporary, PREFIX + "*")) {
                for (Path folder : folders) {
                    if (isAbandoned(folder)) {
                        delete(folder);
                    }
                }
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel file = FileChannel.open(
                folder.resolve(LOCK), StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return file.tryLock() != null;
        } catch (IOException notOurs) {
            return false;
        }
    }

    @Override
    public synchronized void close() {
        if (path != null) {
            AtExit.remove(atExit);
            try {
                Closeables.close(lock, true);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            delete(path);
            path = null;
        }
    }

    private static void delete(Path folder) {
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            // A leftover in the temporary folder is not worth failing a run for.
        }
    }
}
