package org.puzzlebox.checker.internal.process;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.puzzlebox.SearchInterruptedException;

/** Runs tasks, one at a time, on a thread that is interrupted when its time is up and abandoned if it ignores that. */
public final class TimeLimit implements AutoCloseable {
    private static final long TICK_MILLIS = 10;

    /** How long an interrupted task has to hand over what it found. */
    private static final long GRACE_NANOS = 500_000_000;

    private final Clock clock;
    private ExecutorService thread = newThread();

    /** A task's result, and its own time. */
    public record Timed<T>(T value, long nanos) {}

    /** A task outlasted its limit. It may still be running, so whatever it uses must not be used again. */
    public static final class Exceeded extends Exception {
        private static final long serialVersionUID = 1;

        private final SearchInterruptedException progress;

        Exceeded(SearchInterruptedException progress) {
            this.progress = progress;
        }

        /** Returns what the task had found. */
        public SearchInterruptedException progress() {
            return progress;
        }
    }

    /** Takes the clock that tells a task's own time. */
    public TimeLimit(Clock clock) {
        this.clock = clock;
    }

    /** Runs a task for so many nanoseconds of its own time. Whatever it throws is the cause of the exception. */
    public <T> Timed<T> call(Supplier<T> task, long limit) throws Exceeded, ExecutionException {
        AtomicReference<LongSupplier> meter = new AtomicReference<>(() -> 0);
        LongSupplier spent = () -> requireNonNull(meter.get()).getAsLong();
        Future<Timed<T>> result = thread.submit(() -> {
            meter.set(clock.meter());
            return new Timed<>(task.get(), spent.getAsLong());
        });
        try {
            try {
                return await(result, spent, limit);
            } catch (TimeoutException e) {
                throw new Exceeded(stop(result, spent));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SearchInterruptedException();
        }
    }

    private static <T> T await(Future<T> result, LongSupplier spent, long limit)
            throws TimeoutException, ExecutionException, InterruptedException {
        while (true) {
            try {
                return result.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (spent.getAsLong() >= limit) {
                    throw e;
                }
            }
        }
    }

    private SearchInterruptedException stop(Future<?> result, LongSupplier spent) throws InterruptedException {
        thread.shutdownNow();
        thread = newThread();
        try {
            var unused = await(result, spent, spent.getAsLong() + GRACE_NANOS);
        } catch (ExecutionException | TimeoutException e) {
            if (e.getCause() instanceof SearchInterruptedException progress) {
                return progress;
            }
        }
        return new SearchInterruptedException();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private static ExecutorService newThread() {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(new ThreadGroup("puzzlebox"), task, "puzzlebox-timed");
            thread.setDaemon(true);
            return thread;
        });
    }
}
