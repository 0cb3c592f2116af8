package org.puzzlebox.benchmarks.internal.stats;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How many forks the rows of a race get. Forks are dear, so most go to the questions that are still open.
 *
 * <p>A race that stopped as soon as its answer looked clear would stop on lucky samples, and its intervals would be too
 * narrow. So it may stop only at a few numbers of forks that are fixed beforehand, and the 5% risk of missing the truth
 * is divided among those. Wherever it stops, its interval then holds the truth at least 95 times in 100.
 *
 * @param stops the numbers of forks at which a row may stop
 */
public record Schedule(List<Integer> stops) {
    /** The risk of a 95% interval. */
    static final double RISK = 0.05;

    /** A tie that is known so well needs no more forks. */
    private static final double PRECISE = 0.03;

    /** Returns the schedule with these stops, in rising order. */
    public static Schedule of(int... stops) {
        return new Schedule(Ints.asList(stops));
    }

    /** Returns the risk that an interval from so many forks may take. Most rows end at the first stop, so that has half. */
    double risk(int forks) {
        if (stops.size() == 1) {
            return RISK;
        }
        return forks <= stops.get(0) ? RISK / 2 : RISK / 2 / (stops.size() - 1);
    }

    /** Returns the next stop for rows that have had so many forks, or the last. */
    public int stopAfter(int forks) {
        return stops.stream().filter(stop -> stop > forks).findFirst().orElse(lastStop());
    }

    private int lastStop() {
        return stops.get(stops.size() - 1);
    }

    /** Returns the rows that go on after a number of rounds, among those that have had all of them. */
    public Set<Row.Key> goingOn(int rounds, Race race, List<Comparison> comparisons) {
        Set<Row.Key> running = race.rows().stream()
                .filter(row -> row.timing()
                        .filter(timing -> timing.forks().size() == rounds)
                        .isPresent())
                .map(Row::key)
                .collect(toSet());
        if (!stops.contains(rounds)) {
            return running;
        } else if (rounds == lastStop()) {
            return Set.of();
        }
        List<Set<Row.Key>> questions = new ArrayList<>();
        for (Row row : race.rows()) {
            // With a gate, the question is what has changed, and not who leads.
            if (comparisons.isEmpty()
                    && race.leads(row)
                    && race.ratio(row).orElseThrow().error() > PRECISE) {
                questions.add(
                        ImmutableSet.of(row.key(), race.winner().orElseThrow().key()));
            }
        }
        for (Comparison comparison : comparisons) {
            if (comparison.outcome() == Comparison.Outcome.INCONCLUSIVE
                    && comparison.ratio().isPresent()) {
                questions.add(ImmutableSet.of(
                        comparison.key(), comparison.earlier().map(Row::key).orElse(comparison.key())));
            }
        }
        return questions.stream()
                .filter(running::containsAll)
                .flatMap(Set::stream)
                .collect(toSet());
    }
}
