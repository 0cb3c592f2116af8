package org.puzzlebox.cli.internal;

import com.google.auto.service.AutoService;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.puzzlebox.checker.internal.process.Clock;

/**
 * The clock of the tests that run commands in this JVM, and of their children. It stands still, but for a solver that
 * is in a method named {@code stall} or has made a file of that name, so no verdict depends on the machine's speed.
 */
@AutoService(Clock.class)
public final class StallClock implements Clock {
    @Override
    public long nanoTime() {
        return 0;
    }

    @Override
    public LongSupplier meter() {
        Thread thread = Thread.currentThread();
        AtomicLong nanos = new AtomicLong();
        return () -> {
            // A program in another language makes the file, and never hears of an interrupt.
            boolean stalls = !thread.equals(Thread.currentThread())
                    && (Files.exists(Path.of("stall")) || (!thread.isInterrupted() && isInStall(thread)));
            return nanos.addAndGet(stalls ? Duration.ofHours(1).toNanos() : 0);
        };
    }

    private static boolean isInStall(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("stall"));
    }
}
