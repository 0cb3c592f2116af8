package org.puzzlebox.benchmarks.internal.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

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
     * @param boards how many its race had, or 0 if that is not known
     * @param digest of those boards, or empty
     * @param timedBoards how many it was timed on, or 0 for all
     */
    public record Entry(Time time, int boards, String digest, int timedBoards) {}

    /** The kinds of figure that releases have stored. Each can only be compared with its own kind. */
    public sealed interface Time {}

    /** A time without the waits for a core, and the same in units of the yardstick. */
    public record OwnTime(Estimate nanos, Estimate relative) implements Time {
        /** Returns the time of forks with these figures. */
        public static OwnTime of(double[] nanos, double[] yardsticks) {
            return new OwnTime(
                    Estimate.of(Arrays.stream(nanos).map(Math::log).toArray()),
                    Estimate.of(IntStream.range(0, nanos.length)
                            .mapToDouble(i -> Math.log(nanos[i] / yardsticks[i]))
                            .toArray()));
        }
    }

    /** JMH's own figure, which includes whatever else the machine was doing. */
    public record RawTime(Estimate nanos) implements Time {}

    /** The time of looking answers up, which is what release 1.1.0 stored for a solver that remembers boards. */
    public record RepeatTime() implements Time {}

    /** Returns how many boards a row was timed on, given how many its race has today; or 0 if it is not here. */
    public int timedBoards(Row.Key key, int all) {
        Entry then = rows.get(key);
        return then == null ? 0 : then.timedBoards == 0 ? all : Math.min(all, then.timedBoards);
    }

    /** Returns whether a row of this baseline is known to have had other boards. */
    boolean hadOtherBoards(Entry then, BoardSet now) {
        if (!then.digest.isEmpty()) {
            return !then.digest.equals(now.digest());
        }
        return (then.boards != 0 && then.boards != now.count())
                || (seed.isPresent() && now.seed().isPresent() && !seed.equals(now.seed()));
    }

    /** Returns a time on so many boards as a multiple of what it was, allowing for the machine's state as far as can be. */
    Interval change(OwnTime then, Timing now, int boards, Schedule schedule) {
        Estimate relative = now.estimate(fork -> fork.nanosOn(boards) / fork.yardstick());
        Interval corrected =
                change(then.relative, relative, schedule.risk(now.forks().size()));
        double plain = now.estimate(fork -> fork.nanosOn(boards)).value() / then.nanos.value();
        return corrected.widened(Math.pow(plain / corrected.value(), sameJvm ? DOUBT : 1));
    }

    /** Returns JMH's own figure as a multiple of what it was. Today's waits for a core are known, and widen the interval. */
    static Interval change(RawTime then, Timing now, Schedule schedule) {
        Estimate raw = now.estimate(Fork::rawNanos);
        Interval ratio = change(then.nanos, raw, schedule.risk(now.forks().size()));
        double ownShare = Math.min(1, now.estimate(Fork::nanos).value() / raw.value());
        return new Interval(ratio.value(), ratio.low() * ownShare, ratio.high(), ratio.measured());
    }

    /** The two margins add as in Banerjee's interval, which holds whichever of the two runs was the noisier. */
    private static Interval change(Estimate then, Estimate now, double risk) {
        return Interval.around(now.value() / then.value(), Math.hypot(then.margin(Schedule.RISK), now.margin(risk)));
    }
}
