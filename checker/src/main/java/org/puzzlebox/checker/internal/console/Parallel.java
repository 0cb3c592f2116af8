package org.puzzlebox.checker.internal.console;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Does a command's independent jobs on all cores. */
public final class Parallel {
    private Parallel() {}

    /** Hands over each item's result in order, on this thread. It throws what a job threw, and interrupts the rest. */
    public static <T, R> void forEachInOrder(List<T> items, Function<T, R> job, BiConsumer<T, R> results) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<R>> futures = items.stream()
                    .map(item -> pool.submit(() -> job.apply(item)))
                    .toList();
            for (int i = 0; i < items.size(); i++) {
                results.accept(items.get(i), futures.get(i).get());
            }
        } catch (ExecutionException | InterruptedException e) {
            Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
            throw new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }
}
