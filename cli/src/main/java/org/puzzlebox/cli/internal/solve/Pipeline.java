package org.puzzlebox.cli.internal.solve;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.input.BoardInput;
import org.puzzlebox.checker.internal.input.InputItem;
import org.puzzlebox.internal.text.Plural;

/**
 * Gathers boards into batches, has them answered on several threads, and prints the answers in order.
 *
 * <p>A batch is sized to take about {@link #BATCH_NANOS}: thousands of easy boards, or one hard one. Only a few are
 * under way at a time, so memory does not grow with the input. With one thread, the reader does everything itself.
 */
public final class Pipeline<B extends Board> implements BoardInput.Sink<B>, AutoCloseable {
    private static final long BATCH_NANOS = 20_000_000;
    /** For so long two cores are left to the reader and the JIT compiler, since uncompiled workers get little done. */
    private static final long COMPILING_NANOS = 300_000_000;

    private static final int MAX_BATCH = 4096;
    private static final int MAX_BATCH_CHARS = 1 << 17;
    /** The most characters of input whose boards are under way. A larger board goes alone. */
    private static final int WINDOW_CHARS = 1 << 23;

    /** A larger output is not kept for another batch. */
    private static final int MAX_SPARE_BYTES = 2 * MAX_BATCH_CHARS;

    private final Console console;
    private final int threads;
    private @Nullable ExecutorService pool;
    private final Supplier<Worker<B>> newWorker;
    private final Deque<Worker<B>> idle = new ConcurrentLinkedDeque<>();
    private final Deque<BatchOutput> spare = new ConcurrentLinkedDeque<>();
    private final Semaphore window = new Semaphore(WINDOW_CHARS);
    private final int leastShare;
    private volatile int batchSize = 1;
    private volatile @Nullable Throwable failure;

    private List<InputItem<B>> batch = new ArrayList<>();
    private int batchBoards;
    private long batchChars;
    private long submitted;

    // Guarded by this.
    private final Map<Long, Finished> finished = new HashMap<>();
    private long printed;
    private long boards;
    private int status = ExitStatus.OK;

    /** A batch that waits for its turn to be printed. */
    private record Finished(BatchOutput output, int items, int share) {}

    /** Makes a worker whenever a batch finds none idle. */
    public Pipeline(Console console, int threads, Supplier<Worker<B>> newWorker) {
        this.console = console;
        this.threads = threads;
        this.newWorker = newWorker;
        this.leastShare = WINDOW_CHARS / (8 * threads);
    }

    @Override
    public void accept(InputItem<B> item) {
        if (batchBoards >= batchSize) {
            flush(false);
        }
        batch.add(item);
        batchBoards += Math.max(1, item.boards().size());
        batchChars += item.size();
        if (batchChars >= MAX_BATCH_CHARS) {
            flush(false);
        }
    }

    @Override
    public int room() {
        int size = batchSize;
        return batchBoards < size ? size - batchBoards : size;
    }

    @Override
    public void beforeWaiting() {
        flush(false);
    }

    /** Starts on the items so far. A run of one batch needs no other thread. */
    private void flush(boolean last) {
        if (!batch.isEmpty()) {
            List<InputItem<B>> items = batch;
            int share = (int) Math.max(leastShare, Math.min(WINDOW_CHARS, batchChars));
            long number = submitted++;
            int count = batchBoards;
            batch = new ArrayList<>();
            batchBoards = 0;
            batchChars = 0;
            window.acquireUninterruptibly(share);
            rethrow();
            if (threads == 1 || share == WINDOW_CHARS || (last && pool == null)) {
                run(number, items, count, share);
            } else {
                pool = pool != null ? pool : newPool();
                pool.execute(() -> run(number, items, count, share));
            }
        }
        rethrow();
    }

    private ExecutorService newPool() {
        AtomicInteger made = new AtomicInteger();
        int early = Math.max(1, Runtime.getRuntime().availableProcessors() - 2);
        ThreadPoolExecutor executor =
                new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                    long delay = made.getAndIncrement() < early ? 0 : COMPILING_NANOS;
                    return new Thread(() -> {
                        LockSupport.parkNanos(delay);
                        work.run();
                    });
                });
        executor.prestartAllCoreThreads();
        return executor;
    }

    /** Waits for all answers, and returns the exit status. */
    public int finish() {
        flush(true);
        window.acquireUninterruptibly(WINDOW_CHARS);
        rethrow();
        synchronized (this) {
            return status;
        }
    }

    private void run(long number, List<InputItem<B>> items, int count, int share) {
        try {
            long start = System.nanoTime();
            Worker<B> worker = requireNonNullElseGet(idle.pollFirst(), newWorker);
            BatchOutput output = requireNonNullElseGet(spare.pollFirst(), BatchOutput::new);
            worker.answer(items, output);
            idle.addFirst(worker);
            long fitting = count * BATCH_NANOS / (System.nanoTime() - start + 1);
            batchSize = (int) Math.max(1, Math.min(fitting, Math.min(MAX_BATCH, 4L * count)));
            deliver(number, new Finished(output, count, share));
        } catch (RuntimeException | Error e) {
            if (failure == null) {
                failure = e;
                window.release(WINDOW_CHARS);
            }
        }
    }

    private synchronized void deliver(long number, Finished done) {
        finished.put(number, done);
        for (Finished next = finished.remove(printed); next != null; next = finished.remove(++printed)) {
            console.print(next.output.answers.array(), next.output.answers.size());
            for (String message : next.output.messages) {
                console.say(message);
            }
            status = ExitStatus.combine(status, next.output.status);
            boards += next.items;
            if (printed > 0) {
                long sum = boards;
                console.tick(() -> Plural.of(sum, "board") + " answered");
            }
            if (next.output.answers.size() <= MAX_SPARE_BYTES) {
                next.output.clear();
                spare.addFirst(next.output);
            }
            window.release(next.share);
        }
    }

    private void rethrow() {
        Throwable thrown = failure;
        if (thrown != null) {
            Throwables.throwIfUnchecked(thrown);
        }
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
        // After a failure some workers may be busy. Their children end at the exit.
        for (Worker<B> worker = idle.poll(); worker != null; worker = idle.poll()) {
            worker.close();
        }
    }
}
