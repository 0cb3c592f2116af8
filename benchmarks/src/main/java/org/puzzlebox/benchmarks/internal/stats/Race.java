package org.puzzlebox.benchmarks.internal.stats;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Stats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.puzzlebox.internal.text.Plural;

/** All solvers on one workload, the fastest first. */
public record Race(Course course, List<Row> rows) {
    /** A smaller difference is a tie, however sure: it would not outlast another JDK or machine. */
    private static final double LEAST_DIFFERENCE = 1.02;

    /** A tie with a larger error than this says more about the machine than about the solvers. */
    private static final double NOISY = 0.05;

    /**
     * The boards of a race.
     *
     * @param digest tells these boards from others of the same name
     * @param size their place in the puzzle's growth series
     * @param seed what they were made from, unless they are the user's own
     */
    public record Course(
            String puzzle,
            String workload,
            String description,
            int boards,
            String digest,
            OptionalInt size,
            OptionalLong seed) {
        /** Says what the boards are. */
        public String details() {
            return description + "; " + Plural.of(boards, "board");
        }
    }

    /** Sorts the rows. Their times may come from different heats, so each is taken beside the row that had most. */
    public Race {
        Optional<Timing> anchor = rows.stream()
                .flatMap(row -> row.timing().stream())
                .max(Comparator.comparingInt(time -> time.forks().size()));
        Map<Row.Key, Double> places = new HashMap<>();
        rows.forEach(row -> places.put(
                row.key(),
                row.timing()
                        .map(time -> time.over(anchor.orElseThrow()).value())
                        .orElse(Double.MAX_VALUE)));
        rows = rows.stream()
                .sorted(Comparator.comparingDouble(row -> requireNonNull(places.get(row.key()))))
                .toList();
    }

    /** Returns the fastest solver that can win. */
    public Optional<Row> winner() {
        return rows.stream().filter(Row::canWin).findFirst();
    }

    /** Returns the row of a solver. */
    public Optional<Row> row(String solver) {
        return rows.stream().filter(row -> row.key().solver().equals(solver)).findFirst();
    }

    /** Returns a timed row's time as a multiple of the winner's. */
    public Optional<Interval> ratio(Row row) {
        return winner().map(winner -> between(row, winner));
    }

    /** Returns the comparison that places a timed row: with the winner, or the winner's with the runner-up. */
    public Interval placing(Row row) {
        Predicate<Row> other =
                each -> !each.key().equals(row.key()) && each.timing().isPresent();
        return rows.stream()
                .filter(other.and(Row::canWin))
                .findFirst()
                .or(() -> rows.stream().filter(other).findFirst())
                .map(rival -> between(row, rival))
                .orElseGet(() -> row.timing().orElseThrow().time());
    }

    /** Two heats say little about the spread of two rows, so then all rows' spread counts, or their own if it is wider. */
    private Interval between(Row row, Row other) {
        double[] drifts = rows.stream()
                .flatMap(each -> each.timing().stream())
                .map(Timing::forks)
                .filter(forks -> forks.size() >= 2)
                .mapToDouble(
                        forks -> Math.log(forks.get(0).nanos() / forks.get(1).nanos()))
                .toArray();
        return row.timing()
                .orElseThrow()
                .over(
                        other.timing().orElseThrow(),
                        own -> own.freedom() == 1 && drifts.length > 2
                                ? new Estimate(
                                        own.log(),
                                        Math.max(
                                                own.variance(), Stats.of(drifts).sampleVariance() / 2),
                                        drifts.length - 1)
                                : own);
    }

    /** Returns whether the row can win, and is not clearly slower than the winner. */
    public boolean leads(Row row) {
        return row.canWin() && ratio(row).orElseThrow().low() <= LEAST_DIFFERENCE;
    }

    /** Returns a row's name, with its source if another row has the same. */
    public String label(Row row) {
        boolean shared = rows.stream()
                        .filter(each ->
                                each.entrant().ownName().equals(row.entrant().ownName()))
                        .count()
                > 1;
        return row.key().solver() + (shared ? " (" + row.entrant().source() + ")" : "");
    }

    /** Says in a few words how a row did. */
    public String remark(Row row) {
        Timing timing = row.timing().orElse(null);
        if (timing == null) {
            return row.status() + ": " + row.why();
        }
        List<String> remarks = new ArrayList<>();
        if (leads(row)) {
            boolean tie = rows.stream().filter(this::leads).count() > 1;
            remarks.add(tie ? "tie for fastest" : "fastest");
            if (tie && placing(row).error() > NOISY) {
                remarks.add(placing(row).measured() ? "too noisy to tell" : "one fork can't tell");
            }
        }
        Row.Findings findings = row.findings();
        if (!row.entrant().exact() || findings.wrong() > 0) {
            remarks.add(row.entrant().exact() ? "WRONG" : "inexact");
        }
        if (!findings.objection().isEmpty()) {
            remarks.add(findings.objection());
        }
        if (timing.remembers()) {
            remarks.add(String.format(Locale.ROOT, "REMEMBERS boards (repeats are %,.0fx faster)", timing.recall()));
        }
        if (findings.unchecked() > 0) {
            remarks.add(String.format(Locale.ROOT, "%,d unchecked", findings.unchecked()));
        }
        // In a race across languages, each row names its own.
        if (rows.stream().anyMatch(each -> !each.entrant().language().isEmpty())) {
            remarks.add(
                    row.entrant().language().isEmpty() ? "Java" : row.entrant().language());
        }
        return String.join(", ", remarks);
    }
}
