package org.puzzlebox.benchmarks.internal.stats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.puzzlebox.internal.text.Plural;

/** All solvers on one workload, the fastest first. */
public record Race(BoardSet boards, List<Row> rows, Schedule schedule) {
    /** A smaller difference is a tie, however sure: it would not outlast another JDK or machine. */
    static final double LEAST_DIFFERENCE = 1.02;

    /** A tie with a larger error than this says more about the machine than about the solvers. */
    private static final double NOISY = 0.05;

    /** Sorts the rows. They may differ in their boards and rounds, so each is taken beside the row that had most. */
    public Race {
        Optional<Timing> anchor = rows.stream()
                .flatMap(row -> row.timing().stream())
                .max(Comparator.comparingInt(Timing::boards)
                        .thenComparingInt(time -> time.forks().size()));
        Map<Row.Key, Double> places = new HashMap<>();
        for (Row row : rows) {
            places.put(
                    row.key(),
                    row.timing()
                            .map(time ->
                                    time.over(anchor.orElseThrow(), schedule).value())
                            .orElse(Double.MAX_VALUE));
        }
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

    /** Returns a row's time as a multiple of the winner's, if both are timed. */
    public Optional<Interval> ratio(Row row) {
        return winner().flatMap(winner -> between(row, winner));
    }

    /** Returns one row's time as a multiple of another's, if both are timed. */
    public Optional<Interval> between(Row row, Row other) {
        return row.timing().flatMap(time -> other.timing().map(theirs -> time.over(theirs, schedule)));
    }

    /** Returns the interval that a timed row's error is taken from: that of its ratio, or for the winner that of its time. */
    public Interval errorInterval(Row row) {
        return winner().filter(winner -> !winner.key().equals(row.key()))
                .flatMap(winner -> between(row, winner))
                .orElseGet(() -> row.timing().orElseThrow().time(schedule));
    }

    /** Returns whether the row can win, and is not clearly slower than the winner. */
    public boolean leads(Row row) {
        return row.canWin() && ratio(row).orElseThrow().low() <= LEAST_DIFFERENCE;
    }

    /** Returns how many boards a row was timed on, if it had fewer than all. */
    public Optional<Integer> fewerBoards(Row row) {
        return row.timing().map(Timing::boards).filter(timed -> timed < boards.count());
    }

    /** Returns a row's name, with its source if another row calls itself the same. */
    public String label(Row row) {
        boolean shared = rows.stream()
                        .filter(each ->
                                each.entrant().ownName().equals(row.entrant().ownName()))
                        .count()
                > 1;
        return row.key().solver() + (shared ? " [" + row.entrant().source() + "]" : "");
    }

    /** Says in a few words how a row did. Whatever is against it comes first. */
    public String remark(Row row) {
        List<String> remarks = new ArrayList<>();
        Findings findings = row.findings();
        if (row.isWrong()) {
            remarks.add("WRONG");
        } else if (!row.entrant().exact()) {
            remarks.add("inexact");
        }
        if (row.timing().isEmpty()) {
            remarks.add(row.status() + ": " + row.why());
            return String.join(", ", remarks);
        }
        if (findings.remembers()) {
            remarks.add(String.format(Locale.ROOT, "REMEMBERS boards (repeats are %,.1fx as fast)", findings.recall()));
        }
        remarks.add(findings.objection());
        remarks.add(leads(row) ? lead() : "");
        fewerBoards(row).ifPresent(timed -> remarks.add("on the first " + Plural.of(timed, "board")));
        if (findings.unchecked() > 0) {
            remarks.add(String.format(Locale.ROOT, "%,d unchecked", findings.unchecked()));
        }
        // In a race across languages, each row names its own.
        if (rows.stream().anyMatch(each -> !each.entrant().language().isEmpty())) {
            remarks.add(
                    row.entrant().language().isEmpty() ? "Java" : row.entrant().language());
        }
        remarks.removeIf(String::isEmpty);
        return String.join(", ", remarks);
    }

    private String lead() {
        List<Interval> rivals = rows.stream()
                .filter(this::leads)
                .skip(1)
                .map(this::errorInterval)
                .toList();
        if (rivals.isEmpty()) {
            return "fastest";
        } else if (rivals.stream().anyMatch(ratio -> !ratio.measured())) {
            return "tie for fastest, one fork can't tell";
        }
        return rivals.stream().anyMatch(ratio -> ratio.error() > NOISY)
                ? "tie for fastest, too noisy to tell"
                : "tie for fastest";
    }
}
