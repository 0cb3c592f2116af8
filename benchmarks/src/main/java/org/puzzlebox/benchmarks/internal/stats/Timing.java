package org.puzzlebox.benchmarks.internal.stats;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * All that was measured of one row.
 *
 * @param boards how many of the race's boards it was timed on, counted from the first
 */
public record Timing(int boards, List<Fork> forks) {
    /** Returns the time for a board: the one figure that every table and file gives. */
    public double nanos() {
        return forks.stream().mapToDouble(Fork::nanos).average().orElseThrow();
    }

    /** Returns that time with its interval. */
    public Interval time(Schedule schedule) {
        return Interval.around(nanos(), estimate(Fork::nanos).margin(schedule.risk(forks.size())));
    }

    /** Returns the bytes allocated for a board. */
    double bytes() {
        return forks.stream().mapToDouble(Fork::bytes).average().orElseThrow();
    }

    /** Returns the geometric mean of a figure of the forks. */
    Estimate estimate(ToDoubleFunction<Fork> figure) {
        return Estimate.of(forks.stream().mapToDouble(figure).map(Math::log).toArray());
    }

    /** Returns this time as a multiple of another's, on the boards that both had. Each round that both were in is one sample. */
    public Interval over(Timing other, Schedule schedule) {
        int shared = Math.min(boards, other.boards);
        // A row that has left the race never comes back, so the rounds that two rows share are their first ones.
        double[] logs = IntStream.range(0, Math.min(forks.size(), other.forks.size()))
                .mapToDouble(round -> forks.get(round).logOver(other.forks.get(round), shared))
                .toArray();
        Estimate ratio = Estimate.of(logs);
        return Interval.around(ratio.value(), ratio.margin(schedule.risk(logs.length)));
    }
}
