package org.puzzlebox.internal.routing;

import com.google.common.base.Suppliers;
import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;

/**
 * Gives each thread its own solver for the one-liners, until the next garbage collection.
 *
 * <p>A thread holds its solver only weakly. So it keeps neither the tables of one large board, nor the class loader of
 * an application that has been undeployed.
 */
public final class PerThread<T> implements Supplier<T> {
    @SuppressWarnings("ThreadLocalUsage") // Instances are held in static fields.
    private final ThreadLocal<WeakReference<T>> held = new ThreadLocal<>();

    private final Supplier<T> factory;

    /** Takes what makes a value, which should be cheap. */
    public PerThread(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Returns a source of a puzzle's default solver. Discovery runs on first use. */
    public static <B extends Board, A> Supplier<Solver<B, A>> defaultSolver(PuzzleId<B, A> id) {
        // The context class loader differs from thread to thread; the puzzle's own does not.
        Supplier<Catalog> catalog =
                Suppliers.memoize(() -> Catalog.load(id.boardType().getClassLoader()));
        return new PerThread<>(() -> catalog.get().defaultSolver(id));
    }

    @Override
    public T get() {
        WeakReference<T> reference = held.get();
        T value = reference == null ? null : reference.get();
        if (value == null) {
            value = factory.get();
            held.set(new WeakReference<>(value));
        }
        return value;
    }
}
