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
import org.puzzlebox.checker.internal.input.PendingLines;
import org.puzzlebox.internal.text.Plural;

/**
 * Gathers boards into batches, has them answered on several threads, and prints the answers in order.
 *
 * <p>A batch is sized to take about {@link #BATCH_NANOS}: thousands of easy boards, or one hard one. Only a few are
 * under way at a time, so memory does not grow with the input. A batch of plain lines is parsed by the thread that
 * answers it, so the reader is no bottleneck and its boards die young. With one thread, the reader does everything itself.
 */
public final class Pipeline<B extends Board> implements BoardInput.Sink<B>, AutoCloseable {
    private static final long BATCH_NANOS = 20_000_000;
    /** For so long two cores are left to the reader and the JIT compiler, since uncompiled workers get little done. */
    private static final long COMPILING_NANOS = 300_000_000;

    private static final int MAX_BATCH_CHARS = 1 << 17;

    /** An item counts for at least so many characters, so that a batch of empty ones has a limit too. */
    private static final int MIN_ITEM_CHARS = 32;

    /** Fewer characters are parsed sooner than they are handed to another thread. */
    private static final int MIN_BLOCK_CHARS = 1 << 12;

    /** The most characters of input whose boards are under way. A larger board goes alone. */
    private static final int WINDOW_CHARS = 1 << 23;

    /** A larger output is not kept for another batch. */
    private static final int MAX_SPARE_BYTES = 2 * MAX_BATCH_CHARS;

    private final Console console;
    private final int threads;
    private final Forecast forecast;
    private @Nullable ExecutorService pool;
    private final Supplier<Worker<B>> newWorker;
    private final Deque<Worker<B>> idle = new ConcurrentLinkedDeque<>();
    private final Deque<BatchOutput> spare = new ConcurrentLinkedDeque<>();
    private final Semaphore window = new Semaphore(WINDOW_CHARS);
    private final int leastShare;
    private volatile int batchLimit = 1;
    private volatile @Nullable Throwable failure;

    private List<InputItem<B>> batch = new ArrayList<>();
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
    public Pipeline(Console console, int threads, Forecast forecast, Supplier<Worker<B>> newWorker) {
        this.console = console;
        this.threads = threads;
        this.forecast = forecast;
        this.newWorker = newWorker;
        this.leastShare = WINDOW_CHARS / (8 * threads);
    }

    @Override
    public void accept(InputItem<B> item) {
        if (batchChars >= batchLimit) {
            flush(false);
        }
        batch.add(item);
        batchChars += chars(item);
        if (batchChars >= MAX_BATCH_CHARS) {
            flush(false);
        }
    }

    @Override
    public void acceptLines(PendingLines<B> lines) {
        if (lines.size() < MIN_BLOCK_CHARS) {
            BoardInput.Sink.super.acceptLines(lines);
        } else {
            flush(false);
            submit(lines::parse, lines.size(), false);
        }
    }

    @Override
    public int room() {
        return batchLimit;
    }

    @Override
    public void beforeWaiting() {
        flush(false);
    }

    /** Starts on the items so far. */
    private void flush(boolean last) {
        if (!batch.isEmpty()) {
            List<InputItem<B>> items = batch;
            long chars = batchChars;
            batch = new ArrayList<>();
            batchChars = 0;
            submit(() -> items, chars, last);
        }
        rethrow();
    }

    /** A run of one batch needs no other thread. */
    private void submit(Supplier<List<InputItem<B>>> items, long chars, boolean last) {
        int share = (int) Math.max(leastShare, Math.min(WINDOW_CHARS, chars));
        long number = submitted++;
        window.acquireUninterruptibly(share);
        rethrow();
        if (threads == 1 || share == WINDOW_CHARS || (last && pool == null)) {
            run(number, items, share);
        } else {
            pool = pool != null ? pool : newPool();
            pool.execute(() -> run(number, items, share));
        }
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

    private void run(long number, Supplier<List<InputItem<B>>> source, int share) {
        try {
            long start = System.nanoTime();
            List<InputItem<B>> items = source.get();
            Worker<B> worker = requireNonNullElseGet(idle.pollFirst(), newWorker);
            BatchOutput output = requireNonNullElseGet(spare.pollFirst(), BatchOutput::new);
            int count = worker.answer(items, output);
            idle.addFirst(worker);
            notePace(items, System.nanoTime() - start);
            deliver(number, new Finished(output, count, share));
        } catch (RuntimeException | Error e) {
            if (failure == null) {
                failure = e;
                window.release(WINDOW_CHARS);
            }
        }
    }

    /** Tells the forecast how long these items took, and sizes the next batches by that. */
    private void notePace(List<InputItem<B>> items, long nanos) {
        long chars = 0;
        for (InputItem<B> item : items) {
            chars += chars(item);
        }
        if (chars > 0) {
            forecast.note(chars, nanos);
            long fitting = chars * BATCH_NANOS / (nanos + 1);
            batchLimit = (int) Math.max(1, Math.min(fitting, Math.min(MAX_BATCH_CHARS, 4 * chars)));
        }
    }

    /** A fault takes memory too, and so does a board that came with others from one line. */
    private static long chars(InputItem<?> item) {
        return Math.max(item.size(), item.fault().length() + MIN_ITEM_CHARS);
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
