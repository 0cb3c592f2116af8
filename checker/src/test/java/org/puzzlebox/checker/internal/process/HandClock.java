package org.puzzlebox.checker.internal.process;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** A clock that moves only when a test's solver says so. */
public final class HandClock implements Clock {
    private final AtomicLong wall = new AtomicLong();
    private final Map<Thread, Long> own = new ConcurrentHashMap<>();

    public void spend(Duration time) {
        waitForCore(time);
        own.merge(Thread.currentThread(), time.toNanos(), Long::sum);
    }

    /** Spends time, and goes no further until it is interrupted for that. */
    public void stall(Duration time) {
        spend(time);
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
    }

    public void waitForCore(Duration time) {
        wall.addAndGet(time.toNanos());
    }

    @Override
    public long nanoTime() {
        return wall.get();
    }

    @Override
    public LongSupplier meter() {
        Thread thread = Thread.currentThread();
        long start = own.getOrDefault(thread, 0L);
        return () -> own.getOrDefault(thread, 0L) - start;
    }
}
