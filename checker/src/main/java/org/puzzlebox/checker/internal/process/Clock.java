package org.puzzlebox.checker.internal.process;

import java.util.ServiceLoader;
import java.util.function.LongSupplier;

/** All the time that a verdict can depend on. Tests put their own in its place, through {@link ServiceLoader}. */
public interface Clock {
    /** Returns the time on the wall, as {@link System#nanoTime} does. */
    long nanoTime();

    /**
     * Starts to meter the current thread's own time: what it computes, sleeps or is blocked, but not what it waits for
     * a core. Any thread may read the meter, in nanoseconds, and one should do so every few milliseconds.
     */
    LongSupplier meter();

    /** Returns the clock on the classpath, or else the real one. */
    static Clock get() {
        return ServiceLoader.load(Clock.class, Clock.class.getClassLoader())
                .findFirst()
                .orElseGet(SystemClock::new);
    }
}
