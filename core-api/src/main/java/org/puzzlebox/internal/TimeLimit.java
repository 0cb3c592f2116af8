package org.puzzlebox.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.puzzlebox.SearchInterruptedException;

/** Runs tasks, one at a time, on a thread that is interrupted at a deadline and abandoned if it ignores that. */
public final class TimeLimit implements AutoCloseable {
    /** How long an interrupted task has to hand over what it found. */
    private static final long GRACE_MILLIS = 500;

    private ExecutorService thread = newThread();

    /** A task outlasted its limit. If it is still running, whatever it uses must not be used again. */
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

    /** Returns the task's result, or throws what it threw. */
    public <T> T call(Supplier<T> task, Duration limit) throws Exceeded {
        Future<T> result = thread.submit(task::get);
        try {
            try {
                return result.get(limit.toNanos(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                throw new Exceeded(stop(result));
            }
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SearchInterruptedException();
        }
    }

    private SearchInterruptedException stop(Future<?> result) throws InterruptedException {
        boolean started = thread.shutdownNow().isEmpty();
        thread = newThread();
        try {
            result.get(started ? GRACE_MILLIS : 0, TimeUnit.MILLISECONDS);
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
            Thread thread = new Thread(task, "puzzlebox-timed");
            thread.setDaemon(true);
            return thread;
        });
    }
}
