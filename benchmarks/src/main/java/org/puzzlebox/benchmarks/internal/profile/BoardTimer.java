package org.puzzlebox.benchmarks.internal.profile;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverTask;

/** Has a solver's calls timed one by one, and sends the boards in groups that take a moment. */
final class BoardTimer<B extends Board> {
    private static final long GROUP_NANOS = 50_000_000;
    private static final int LARGEST_GROUP = 2048;
    private static final int MOST_CHARS = 1 << 21;

    private static final Duration WARM_UP = Duration.ofMillis(500);
    private static final Duration RECORDING = Duration.ofSeconds(2);

    /** What the Flight Recorder may take to start and to write its file. */
    private static final Duration RECORDER_TIME = Duration.ofSeconds(30);

    private final Runner<B> runner;
    private final Duration limit;
    private final boolean quickOnly;

    private final Random random = new Random(1);
    private int groupSize = 1;

    BoardTimer(Runner<B> runner, Duration limit, boolean quickOnly) {
        this.runner = runner;
        this.limit = limit;
        this.quickOnly = quickOnly;
    }

    /** Returns how many boards are best timed together. */
    int groupSize() {
        return groupSize;
    }

    /** Returns a test of whether so much time has passed. */
    BooleanSupplier after(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        return () -> System.nanoTime() - end >= 0;
    }

    /**
     * Times boards until told to stop. Those that the solver declines are left out.
     *
     * @param stopAfter is asked between groups, about the latest sample. A board that fails is a group of its own
     */
    List<Sample<B>> time(List<B> boards, Predicate<Sample<B>> stopAfter) {
        List<Sample<B>> samples = new ArrayList<>();
        int singlyUntil = 0;
        for (int at = 0;
                at < boards.size() && (samples.isEmpty() || !stopAfter.test(samples.get(samples.size() - 1))); ) {
            int size = at < singlyUntil
                    ? 1
                    : Math.min(
                            groupSize,
                            1 + MOST_CHARS / (1 + boards.get(at).toLine().length()));
            List<B> group = boards.subList(at, Math.min(boards.size(), at + size));
            Optional<List<Sample<B>>> timed = timeTogether(group);
            if (timed.isPresent()) {
                samples.addAll(timed.get());
                at += group.size();
            } else {
                singlyUntil = at + group.size();
            }
        }
        return samples;
    }

    /** Returns nothing if one of several boards fails, since it is not known which. */
    private Optional<List<Sample<B>>> timeTogether(List<B> group) {
        SolverTask.Result<long[]> result = runner.run(new TimeEachTask(quickOnly), group, limit);
        List<Sample<B>> samples = new ArrayList<>();
        if (result instanceof SolverTask.Done<long[]> done) {
            for (int i = 0; i < group.size(); i++) {
                if (done.value()[i] != TimeEachTask.DECLINED) {
                    samples.add(new Sample<>(group.get(i), Math.max(1, done.value()[i]), "", false));
                }
            }
        } else if (group.size() > 1) {
            return Optional.empty();
        } else if (((SolverTask.Failed<long[]>) result).mishap() instanceof Attempt.Crashed crash) {
            samples.add(new Sample<>(group.get(0), 0, crash.what(), false));
        } else {
            samples.add(new Sample<>(group.get(0), limit.toNanos(), "no answer within " + Durations.text(limit), true));
        }
        long fitting = group.size()
                * GROUP_NANOS
                / (1 + samples.stream().mapToLong(Sample::nanos).sum());
        groupSize = (int) Math.max(1, Math.min(fitting, Math.min(LARGEST_GROUP, 4L * groupSize)));
        return Optional.of(samples);
    }

    /** Keeps the solver busy for a moment, on some boards that it has answered. */
    void warmUp(List<B> boards) {
        var unused = runner.run(new RepeatTask(WARM_UP), fairShare(boards), limit.plus(WARM_UP));
    }

    /** Does the same for longer, under the Flight Recorder. There is no file if the solver fails meanwhile. */
    void record(List<B> boards, Path file) {
        RecordTask task = new RecordTask(file.toAbsolutePath().toString(), RECORDING);
        var unused = runner.run(task, fairShare(boards), limit.plus(RECORDER_TIME));
    }

    private List<B> fairShare(List<B> boards) {
        List<B> mixed = new ArrayList<>(boards);
        Collections.shuffle(mixed, random);
        int fitting = mixed.isEmpty()
                ? 0
                : 1 + MOST_CHARS / (1 + mixed.get(0).toLine().length());
        return mixed.subList(0, Math.min(mixed.size(), fitting));
    }

    /** Times a board once more, unless it has failed. */
    Sample<B> again(Sample<B> sample) {
        return sample.mishap().isEmpty()
                ? time(List.of(sample.board()), latest -> true).stream().reduce(sample, Sample::or)
                : sample;
    }
}
