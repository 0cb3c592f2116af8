package org.puzzlebox.benchmarks.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.puzzlebox.internal.Words;

/** All solvers on one workload, the fastest first. */
public record Race(Course course, List<Row> rows) {
    /**
     * The boards of a race.
     *
     * @param size their place in the puzzle's growth series
     */
    public record Course(String puzzle, String workload, String description, int boards, OptionalInt size) {
        String details() {
            return description + "; " + Words.count(boards, "board");
        }
    }

    /** Sorts the rows. */
    public Race {
        rows = rows.stream().sorted(Comparator.comparingDouble(Row::nanos)).toList();
    }

    /** Returns the fastest solver that is exact and got nothing wrong. */
    Optional<Row> winner() {
        return rows.stream().filter(Row::canWin).findFirst();
    }

    /** Returns a timed row's time as a multiple of the winner's. */
    String ratio(Row row) {
        return winner().map(best -> Figures.number(row.nanos() / best.nanos()) + "x")
                .orElse("-");
    }

    /** Returns whether the row can win, and is not clearly slower than the winner. */
    boolean leads(Row row) {
        return row.canWin()
                && !row.time()
                        .orElseThrow()
                        .isClearlySlowerThan(winner().flatMap(Row::time).orElseThrow());
    }

    /** Says in a few words how a row did. */
    String remark(Row row) {
        if (row.time().isEmpty()) {
            return row.status().words() + ": " + row.why();
        }
        List<String> remarks = new ArrayList<>();
        if (leads(row)) {
            remarks.add(rows.stream().filter(this::leads).count() > 1 ? "tie for fastest" : "fastest");
        }
        if (!row.exact() || row.wrong() > 0) {
            remarks.add(row.exact() ? "WRONG" : "inexact");
        }
        if (row.unchecked() > 0) {
            remarks.add(String.format(Locale.ROOT, "%,d unchecked", row.unchecked()));
        }
        return String.join(", ", remarks);
    }
}
