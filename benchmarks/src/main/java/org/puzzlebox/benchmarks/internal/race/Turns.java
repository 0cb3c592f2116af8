package org.puzzlebox.benchmarks.internal.race;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.Briefing;
import org.puzzlebox.benchmarks.internal.Signal;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Slice;

/** Conducts one heat: the forks warm up side by side, and then one runs at a time, in a new order each round. */
final class Turns implements AutoCloseable {
    private static final int MOST_STARTS = 4;

    private final Order.Heat heat;
    private final ForkOptions options;
    private final Map<Row.Key, Double> passNanos;
    private final Path folder;
    private final List<Entry> entries = new ArrayList<>();

    /** One row's part in the heat. */
    static final class Entry {
        final Order.Starter starter;
        final List<Slice> slices = new ArrayList<>();
        final Pace pace;
        final Lane lane;
        double recall;
        Lane.@Nullable Failed failure;

        @Nullable
        RunResult result;

        Entry(Order.Starter starter, Pace pace, Lane lane) {
            this.starter = starter;
            this.pace = pace;
            this.lane = lane;
        }

        double callNanos() {
            return pace.passNanos() * pace.repeats();
        }
    }

    /** Takes what earlier heats found that a pass takes, and adds to it. */
    Turns(Order.Heat heat, ForkOptions options, Map<Row.Key, Double> passNanos, Path folder) {
        this.heat = heat;
        this.options = options;
        this.passNanos = passNanos;
        this.folder = folder;
    }

    /** Runs the heat. Throws {@link UsageException} if a fork can't start. */
    List<Entry> run() throws IOException {
        for (Order.Starter starter : heat.starters()) {
            entries.add(start(starter));
        }
        for (int i = 0; i < entries.size(); i++) {
            // JMH has to know a call's size before the fork starts, so a fork for which we guessed badly starts over.
            for (int tries = 1; !warmUp(entries.get(i)) && tries < MOST_STARTS; tries++) {
                entries.get(i).lane.close();
                entries.set(i, start(entries.get(i).starter));
            }
        }
        int rounds = options.getMeasurementIterations().orElse(heat.rounds());
        List<Entry> order = new ArrayList<>(entries);
        Random random = new Random(heat.number());
        for (int round = 0; round < rounds; round++) {
            Collections.shuffle(order, random);
            for (Entry entry : order) {
                if (Pace.hasTurn(options.turns(entry.pace), round, rounds)) {
                    // Without warm-up iterations, the first turn is also the one in which the solver loads.
                    double nanos = options.nanosFor(false, entry.callNanos())
                            + (entry.slices.isEmpty() ? warmUpNanos(entry) : 0);
                    step(entry, () -> entry.slices.add(entry.lane.turn(nanos)));
                }
            }
        }
        for (Entry entry : entries) {
            step(entry, () -> entry.result = entry.lane.finish());
            entry.slices.stream()
                    .mapToDouble(Slice::nanos)
                    .min()
                    .ifPresent(nanos -> passNanos.put(entry.starter.key(), nanos * entry.starter.boards()));
        }
        return entries;
    }

    private Entry start(Order.Starter starter) throws IOException {
        Briefing given = starter.briefing();
        double nanos = passNanos.getOrDefault(starter.key(), starter.passNanos());
        Pace pace =
                given.inJvm() ? Pace.of(nanos, heat.rounds()) : Pace.ofDriver(nanos, heat.rounds(), starter.boards());
        // A pass that outlasts the warm-up is its own: JMH's warm-up iteration runs it once.
        long settle = passNanos.containsKey(starter.key()) && pace.passNanos() > given.settleNanos() / 2.0
                ? 0
                : given.settleNanos();
        Lane lane = new Lane(folder.resolve(Long.toString(System.nanoTime(), Character.MAX_RADIX)));
        try {
            lane.start(
                    link -> options.forRow(starter, pace, heat.jvmOptions(), link),
                    new Briefing(
                            given.solver(), given.inJvm(), given.boards(), given.spares(), pace.repeats(), settle));
        } catch (Lane.Failed e) {
            lane.close();
            throw new UsageException(e.getMessage() + "\n" + lane.log().replaceAll("(?m)^(#.*)?\n", ""));
        }
        return new Entry(starter, pace, lane);
    }

    /** Waits until the fork is warm, and returns false if its pace does not suit it. */
    private boolean warmUp(Entry entry) {
        step(entry, () -> {
            Signal.Warm warm = entry.lane.await(Signal.Warm.class, entries.size() * warmUpNanos(entry));
            entry.recall = warm.recall();
            if (warm.passNanos() > 0) {
                passNanos.put(entry.starter.key(), warm.passNanos());
            }
        });
        return entry.failure != null
                || entry.pace.suits(passNanos.getOrDefault(entry.starter.key(), entry.pace.passNanos()), heat.rounds());
    }

    private double warmUpNanos(Entry entry) {
        return entry.starter.briefing().settleNanos() + options.nanosFor(true, entry.callNanos());
    }

    private interface Step {
        void run() throws Lane.Failed;
    }

    private static void step(Entry entry, Step step) {
        try {
            if (entry.failure == null) {
                step.run();
            }
        } catch (Lane.Failed e) {
            entry.failure = e;
            entry.lane.close();
        }
    }

    @Override
    public void close() {
        entries.forEach(entry -> entry.lane.close());
    }
}
