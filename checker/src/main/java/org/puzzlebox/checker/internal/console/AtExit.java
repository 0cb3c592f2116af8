package org.puzzlebox.checker.internal.console;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** Closes what is still open when this JVM ends, by a signal or after a failure. */
public final class AtExit {
    private static final Deque<Runnable> PENDING = new ConcurrentLinkedDeque<>();
    private static volatile boolean ending;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(AtExit::now));
    }

    private AtExit() {}

    /** Has something done at the exit, before all that was added earlier. */
    public static void add(Runnable action) {
        PENDING.addFirst(action);
        awaitIfEnding();
    }

    /** Takes back an action. */
    public static void remove(Runnable action) {
        PENDING.remove(action);
    }

    /** Never returns once the JVM is ending: what happens to a child after that is not its solver's doing. */
    public static void awaitIfEnding() {
        if (ending) {
            new Semaphore(0).acquireUninterruptibly();
        }
    }

    /** Does all that is pending. The JVM must be about to end. */
    public static void now() {
        ending = true;
        for (Runnable action = PENDING.poll(); action != null; action = PENDING.poll()) {
            action.run();
        }
    }
}
