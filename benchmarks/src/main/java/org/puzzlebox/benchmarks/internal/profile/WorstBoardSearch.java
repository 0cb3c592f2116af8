package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.search.EliteSearch;

/**
 * Searches for a solver's slowest board. This is the search of {@code check}, with the solver's time as its one measure.
 *
 * @param timer has the solver
 * @param over says when to stop
 * @param progress hears of the slowest board so far
 */
record WorstBoardSearch<B extends Board>(
        EliteSearch<B> search, BoardTimer<B> timer, BooleanSupplier over, Consumer<Sample<B>> progress) {
    private static final int MOST_TOGETHER = 64;

    /** A measure is an int, which in this unit holds half a minute. */
    private static final int UNIT_NANOS = 16;

    /** Returns the slowest board found before the end, or the first that gets no answer. */
    Sample<B> from(Sample<B> start) {
        Sample<B> worst = start;
        keep(start);
        while (worst.mishap().isEmpty() && !over.getAsBoolean()) {
            for (Sample<B> timed :
                    timer.time(nextBoards(), latest -> !latest.mishap().isEmpty() || over.getAsBoolean())) {
                // A pause of the machine would otherwise set a record that no board can beat.
                Sample<B> sample = timed.nanos() > worst.nanos() ? timer.again(timed) : timed;
                if (!sample.mishap().isEmpty()) {
                    return sample;
                }
                keep(sample);
                worst = sample.nanos() > worst.nanos() ? sample : worst;
            }
            progress.accept(worst);
        }
        return worst;
    }

    private List<B> nextBoards() {
        List<B> boards = new ArrayList<>();
        while (boards.size() < Math.min(timer.groupSize(), MOST_TOGETHER) && !over.getAsBoolean()) {
            search.next().ifPresent(boards::add);
        }
        return boards;
    }

    private void keep(Sample<B> sample) {
        search.add(sample.board(), Map.of("time", Ints.saturatedCast(sample.nanos() / UNIT_NANOS)));
    }
}
