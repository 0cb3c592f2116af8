package org.puzzlebox.benchmarks.internal.stats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which rows get another fork. Forks are dear, so most go to close calls.
 *
 * @param least the forks that every row gets
 * @param usual the forks for a row that is far from the lead, unless it is slow to time
 * @param most the forks for a close call, or a comparison that stays inconclusive
 */
public record Schedule(int least, int usual, int most) {
    /** A ratio that is known so well needs no more forks. */
    private static final double PRECISE = 0.028;

    /** A row that may be within this factor of the winner is a close call. */
    private static final double CLOSE = 1.15;

    /** A close call does not end on the luck of fewer forks than this. */
    private static final int LEAST_IF_CLOSE = 4;

    private static final double SLOW_PASS_NANOS = 500e6;

    /** Returns the rows of the next heat: those that need it, and those that they are measured by. */
    public Set<Row.Key> next(Race race, List<Comparison> comparisons) {
        Set<Row.Key> keys = new HashSet<>();
        for (Row row : race.rows()) {
            if (row.timing().isPresent() && forks(row) < wanted(race, row)) {
                keys.add(row.key());
            }
        }
        for (Comparison comparison : comparisons) {
            Row row = race.row(comparison.key().solver()).orElseThrow();
            if (comparison.ratio().isPresent() && forks(row) < wanted(comparison)) {
                keys.add(row.key());
                comparison.earlier().ifPresent(earlier -> keys.add(earlier.key()));
            }
        }
        if (!keys.isEmpty()) {
            race.winner().ifPresent(winner -> keys.add(winner.key()));
        }
        return keys;
    }

    private int wanted(Race race, Row row) {
        Interval placing = race.placing(row);
        boolean contested =
                row.canWin() && race.rows().stream().filter(Row::canWin).count() > 1;
        if (contested && placing.low() < CLOSE && placing.high() > 1 / CLOSE) {
            return placing.error() > PRECISE ? most : Math.min(most, LEAST_IF_CLOSE);
        }
        // With few rows, there are no others to learn the spread from.
        int enough =
                race.rows().stream().filter(each -> each.timing().isPresent()).count() < 3 ? least + 1 : least;
        return Math.min(most, Math.max(enough, row.nanos() * race.course().boards() > SLOW_PASS_NANOS ? least : usual));
    }

    private int wanted(Comparison comparison) {
        return comparison.outcome() == Comparison.Outcome.INCONCLUSIVE ? most : Math.min(most, LEAST_IF_CLOSE);
    }

    private static int forks(Row row) {
        return row.timing().orElseThrow().forks().size();
    }
}
