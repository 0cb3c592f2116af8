package org.puzzlebox.benchmarks.internal.stats;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an earlier run measured.
 *
 * @param seed its seed, if that is known
 * @param sameJvm whether its JDK and flags were this run's. If not, the yardstick may have changed with them
 */
public record Baseline(Map<Row.Key, Entry> rows, OptionalLong seed, boolean sameJvm) {
    /** Code differs in how much a busy machine slows it, so the yardstick's correction may be off by this share of it. */
    private static final double DOUBT = 0.25;

    /**
     * One row of it.
     *
     * @param relative its time in units of the yardstick's; null in results of release 1.0.0
     * @param boards how many it had, or 0 if that is not known
     * @param digest of those boards, or empty
     */
    public record Entry(Estimate nanos, @Nullable Estimate relative, int boards, String digest) {
        /** Returns the entry of forks with these times. */
        public static Entry of(double[] nanos, double[] yardsticks, int boards, String digest) {
            return new Entry(
                    Estimate.of(Arrays.stream(nanos).map(Math::log).toArray()),
                    Estimate.of(IntStream.range(0, nanos.length)
                            .mapToDouble(i -> Math.log(nanos[i] / yardsticks[i]))
                            .toArray()),
                    boards,
                    digest);
        }
    }

    /** Returns whether a row of this baseline is known to have had other boards. */
    boolean hadOtherBoards(Entry then, Race.Course now) {
        if (!then.digest.isEmpty()) {
            return !then.digest.equals(now.digest());
        }
        return (then.boards != 0 && then.boards != now.boards())
                || (seed.isPresent() && now.seed().isPresent() && !seed.equals(now.seed()));
    }

    /** Returns a time as a multiple of what it was, allowing for the machine's state as far as that can be done. */
    Interval change(Entry then, Timing timing) {
        Entry now = Entry.of(
                timing.forks().stream().mapToDouble(Fork::nanos).toArray(),
                timing.forks().stream().mapToDouble(Fork::yardstick).toArray(),
                0,
                "");
        Estimate raw = now.nanos.over(then.nanos);
        if (then.relative == null) {
            return raw.interval();
        }
        Estimate corrected = requireNonNull(now.relative).over(then.relative);
        return corrected.interval().widened(Math.exp((raw.log() - corrected.log()) * (sameJvm ? DOUBT : 1)));
    }
}
