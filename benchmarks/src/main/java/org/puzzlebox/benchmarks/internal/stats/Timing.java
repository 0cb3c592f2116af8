package org.puzzlebox.benchmarks.internal.stats;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * All that was measured of one row.
 *
 * @param jmh the entry as JMH wrote it
 */
public record Timing(List<Fork> forks, JsonNode jmh) {
    /** Caches and branch predictors make a repeat up to twice as fast. */
    private static final double HONEST_RECALL = 3;

    /** The most that leaving out lopsided pairs may move a ratio. */
    private static final double MOST_TRIMMED = 0.05;

    /** Returns the time for a board. */
    public Interval time() {
        return Estimate.of(forks.stream()
                        .mapToDouble(fork -> Math.log(fork.nanos()))
                        .toArray())
                .interval();
    }

    /** Returns the bytes allocated for a board, or NaN. */
    public double bytes() {
        return jmh.at("/secondaryMetrics/gc.alloc.rate.norm/score").asDouble(Double.NaN)
                / jmh.path("measurementBatchSize").asInt(1);
    }

    /** Returns how many times faster a board was solved again than at first sight. */
    public double recall() {
        return Quantiles.median().compute(forks.stream().map(Fork::recall).toList());
    }

    /** Returns whether the solver remembers boards, so that its time is not that of solving them. */
    public boolean remembers() {
        return recall() > HONEST_RECALL;
    }

    /** Returns this time as a multiple of another's. Each heat that both were in is one sample. */
    public Interval over(Timing other) {
        return over(other, UnaryOperator.identity());
    }

    /**
     * Does the same, with a say in the estimate.
     *
     * <p>A heat's sample leaves out its most lopsided pairs of turns, since a stall of the machine hits only one side.
     * But a solver's own rare stalls must count. So the interval always holds the ratio of the plain means too, and
     * those are used alone if they tell another story.
     */
    Interval over(Timing other, UnaryOperator<Estimate> adjust) {
        List<Double> plain = new ArrayList<>();
        List<Double> trimmed = new ArrayList<>();
        double within = 0;
        for (Fork mine : forks) {
            for (Fork theirs : other.forks) {
                if (mine.heat() == theirs.heat()) {
                    plain.add(Math.log(mine.nanos() / theirs.nanos()));
                    Estimate pairs = Estimate.trimmed(mine.pairedWith(theirs));
                    trimmed.add(pairs.log());
                    within += Double.isNaN(pairs.variance()) ? 0 : pairs.variance();
                }
            }
        }
        Estimate means = Estimate.of(Doubles.toArray(plain));
        Estimate calm = Estimate.of(Doubles.toArray(trimmed));
        Estimate chosen = Math.abs(means.log() - calm.log()) > MOST_TRIMMED ? means : calm;
        // A few heats can agree by chance, better than the noise among their own pairs allows.
        return adjust.apply(chosen.noSurerThan(within / plain.size() / plain.size()))
                .interval()
                .including(means.value());
    }
}
