package org.puzzlebox.benchmarks.internal.profile;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Clock;
import org.puzzlebox.checker.internal.run.Deadline;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;

/** Has a solver's calls timed one by one, and sends the boards in groups that take a moment. */
final class Timer<B extends Board> {
    private static final long GROUP_NANOS = 50_000_000;
    private static final int LARGEST_GROUP = 2048;
    private static final int MOST_CHARS = 1 << 21;

    private final Runner<B> runner;
    private final Duration limit;
    private final boolean quickOnly;
    private final Clock clock;
    private final Random random = new Random(1);
    private int groupSize = 1;

    Timer(Runner<B> runner, Duration limit, boolean quickOnly, Clock clock) {
        this.runner = runner;
        this.limit = limit;
        this.quickOnly = quickOnly;
        this.clock = clock;
    }

    /** Returns how many boards are best timed together. */
    int groupSize() {
        return groupSize;
    }

    /** Returns a test of whether so much time has passed. */
    BooleanSupplier after(Duration time) {
        return Deadline.after(clock, time)::hasPassed;
    }

    /** Times boards until told to stop, which is asked between groups. Those that the solver declines are left out. */
    List<Sample<B>> time(List<B> boards, BooleanSupplier stop) {
        List<Sample<B>> samples = new ArrayList<>();
        for (int at = 0; at < boards.size() && (samples.isEmpty() || !stop.getAsBoolean()); ) {
            int size = Math.min(
                    groupSize, 1 + MOST_CHARS / (1 + boards.get(at).toLine().length()));
            List<B> group = boards.subList(at, Math.min(boards.size(), at + size));
            at += group.size();
            samples.addAll(time(group));
        }
        return samples;
    }

    List<Sample<B>> time(List<B> group) {
        Batch batch = runner.solve(group, Runner.Call.TIME, Limits.of(limit, quickOnly));
        if (batch.mishap().isPresent() && group.size() > 1) {
            return group.stream()
                    .flatMap(board -> time(List.of(board)).stream())
                    .toList();
        }
        List<Sample<B>> samples = new ArrayList<>();
        for (int i = 0; i < group.size(); i++) {
            Attempt attempt = batch.attempts().get(i);
            if (attempt instanceof Attempt.Timed timed) {
                samples.add(new Sample<>(group.get(i), Math.max(1, timed.nanos()), "", false));
            } else if (attempt instanceof Attempt.Crashed crash) {
                samples.add(new Sample<>(group.get(i), 0, crash.what(), false));
            } else if (attempt instanceof Attempt.TimedOut) {
                samples.add(
                        new Sample<>(group.get(i), limit.toNanos(), "no answer within " + Durations.text(limit), true));
            }
        }
        long fitting = group.size()
                * GROUP_NANOS
                / (1 + samples.stream().mapToLong(Sample::nanos).sum());
        groupSize = (int) Math.max(1, Math.min(fitting, Math.min(LARGEST_GROUP, 4L * groupSize)));
        return samples;
    }

    /** Keeps the solver busy for half a second, on a fair share of some boards that it has answered. */
    void exercise(List<B> boards) {
        List<B> mixed = new ArrayList<>(boards);
        Collections.shuffle(mixed, random);
        int fitting = mixed.isEmpty()
                ? 0
                : 1 + MOST_CHARS / (1 + mixed.get(0).toLine().length());
        var unused =
                runner.solve(mixed.subList(0, Math.min(mixed.size(), fitting)), Runner.Call.REPEAT, Limits.of(limit));
    }

    /** Times a board once more, unless it has failed. */
    Sample<B> again(Sample<B> sample) {
        return sample.mishap().isEmpty()
                ? time(List.of(sample.board())).stream().reduce(sample, Sample::or)
                : sample;
    }
}
