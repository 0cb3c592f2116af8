package org.puzzlebox.benchmarks.internal.fork;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * Takes a solver round and round its boards, one part in each call, and keeps each part's time.
 *
 * <p>JMH's own mean won't do as a row's time. It includes the waits for a core, and it gives more weight to the parts
 * that happened to be called more often.
 */
public final class CallTimer<B extends Board> {
    private static final int MOST_PREFIX_PASSES = 15;
    private static final long PREFIX_NANOS = 50_000_000;

    private final ForkConfig config;
    private final Timeable<B> solver;
    private final List<B> boards;
    private final List<List<B>> parts;
    private final @Nullable List<B> spares;
    private final CoreWait clock = new CoreWait();
    private final long threadId = Thread.currentThread().getId();

    private final double[] wallNanos;
    private final double[] ownNanos;
    private final int[] calls;
    private boolean measuring;
    private int part;
    private Supplier<?> call = List::of;
    private long elapsed;
    private long warmUpNanos;

    /** Makes the solver and reads the boards, on the thread that is to call it. */
    CallTimer(SolverFactory.Loaded<B> loaded, ForkConfig config) throws IOException {
        this.config = config;
        Solver<B, ?> instance = loaded.instances().get();
        solver = Timeable.of(instance);
        solver.process().ifPresent(clock::include);
        boards = read(loaded, config.boardFile(), config.boards());
        parts = cut(boards, config);
        spares = config.spareFile() == null
                ? null
                : read(loaded, config.spareFile(), Integer.MAX_VALUE).stream()
                        .filter(board -> loaded.question().withinLimits(board) && instance.accepts(board))
                        .toList();
        wallNanos = new double[parts.size()];
        ownNanos = new double[parts.size()];
        calls = new int[parts.size()];
    }

    /** Cuts equal parts. Boards that are met only once can't be timed again as a prefix, so a part ends with each prefix. */
    private static <B> List<List<B>> cut(List<B> boards, ForkConfig config) {
        List<List<B>> parts = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= boards.size(); to++) {
            if (to % (boards.size() / config.parts()) == 0
                    || (config.spareFile() != null && config.prefixes().contains(to))) {
                parts.add(List.copyOf(boards.subList(from, to)));
                from = to;
            }
        }
        return parts;
    }

    private static <B extends Board> List<B> read(SolverFactory.Loaded<B> loaded, String file, int count)
            throws IOException {
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            return loaded.parse(lines.limit(count).toList());
        }
    }

    /** Has the calls count from now on. */
    public void startMeasuring() {
        measuring = true;
    }

    /** Does all for the next call that need not be on the clock. */
    public void prepare() throws IOException {
        call = solver.prepare(spares == null || measuring ? parts.get(part) : spares, config.repeats());
        clock.reset();
        clock.start();
    }

    /** Makes the call, and returns its answers. */
    public Object call() {
        long start = System.nanoTime();
        Object answers = call.get();
        elapsed = System.nanoTime() - start;
        return answers;
    }

    /** Books the call's time, unless only a first sight of the boards counts and this was none. */
    public void finish() throws IOException {
        clock.stop();
        if (measuring && (spares == null || calls[part] == 0)) {
            wallNanos[part] += (double) elapsed;
            ownNanos[part] += (double) elapsed * clock.ownShare();
            calls[part]++;
        } else if (!measuring) {
            warmUpNanos += (long) (clock.ownShare() * (double) Math.max(elapsed, 1));
        }
        part = (part + 1) % parts.size();
    }

    /** Does all of one call, outside JMH's iterations. */
    void callUnobserved() throws IOException {
        prepare();
        var unused = call();
        finish();
    }

    /** Times any part that the turns did not reach. */
    void completePass() throws IOException {
        while (calls[part] == 0) {
            callUnobserved();
        }
    }

    /** Returns whether there is any board to warm up on. */
    boolean canWarmUp() {
        return spares == null || !spares.isEmpty();
    }

    /** Returns the time of all calls of the warm-up, without their waits for a core. */
    long warmUpNanos() {
        return warmUpNanos;
    }

    /** Returns the id of the thread that calls the solver. */
    long threadId() {
        return threadId;
    }

    /** Returns the time of all measured calls, without their waits for a core. */
    double totalNanos() {
        return Arrays.stream(ownNanos).sum();
    }

    /** Returns the mean time for a board, with or without the waits for a core. */
    double nanosPerBoard(boolean withWaits) {
        double[] nanos = withWaits ? wallNanos : ownNanos;
        double pass = IntStream.range(0, calls.length)
                .mapToDouble(i -> nanos[i] / calls[i])
                .sum();
        return Math.max(1, pass) / config.repeats() / boards.size();
    }

    /** Returns how much longer a board of each prefix takes than the mean board. */
    Map<Integer, Double> prefixFactors() throws IOException {
        if (config.prefixes().isEmpty()) {
            return Map.of();
        }
        Map<Integer, Double> nanosUpTo = spares == null ? timePrefixes() : firstSights();
        double mean = requireNonNull(nanosUpTo.get(boards.size())) / boards.size();
        return config.prefixes().stream()
                .collect(toMap(end -> end, end -> requireNonNull(nanosUpTo.get(end)) / end / mean));
    }

    private Map<Integer, Double> firstSights() {
        Map<Integer, Double> nanosUpTo = new HashMap<>();
        int end = 0;
        double sum = 0;
        for (int i = 0; i < parts.size(); i++) {
            end += parts.get(i).size();
            sum += Math.max(1, ownNanos[i]);
            nanosUpTo.put(end, sum);
        }
        return nanosUpTo;
    }

    /** Whole passes are timed in pieces, since a processor would learn the branches of a short prefix that came round by itself. */
    private Map<Integer, Double> timePrefixes() throws IOException {
        List<Integer> ends = new ArrayList<>(config.prefixes());
        ends.add(boards.size());
        long[] pieces = new long[ends.size()];
        Arrays.fill(pieces, Long.MAX_VALUE);
        int passes = (int)
                Doubles.constrainToRange(PREFIX_NANOS / (nanosPerBoard(false) * boards.size()), 1, MOST_PREFIX_PASSES);
        for (int pass = 0; pass < passes; pass++) {
            for (int i = 0; i < pieces.length; i++) {
                List<B> piece = List.copyOf(boards.subList(i == 0 ? 0 : ends.get(i - 1), ends.get(i)));
                clock.reset();
                clock.start();
                long nanos = solver.time(piece);
                clock.stop();
                // The one figure includes the waits for a core, and the other the handing over of the boards.
                pieces[i] = Longs.min(pieces[i], Math.max(1, nanos), clock.ownNanos());
            }
        }
        Map<Integer, Double> nanosUpTo = new HashMap<>();
        double sum = 0;
        for (int i = 0; i < pieces.length; i++) {
            sum += (double) pieces[i];
            nanosUpTo.put(ends.get(i), sum);
        }
        return nanosUpTo;
    }
}
