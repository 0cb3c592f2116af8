package org.puzzlebox.benchmarks.internal.race;

import com.google.common.collect.Comparators;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.internal.text.Printable;

/** Holds would-be winners to the known and hard boards of {@code check}: each solver once in a run. */
final class Vetting {
    /** The budget of a check in limits of a pass, which at the default is that of {@code check}. */
    private static final int BUDGET_FACTOR = 24;

    private final Map<List<Object>, CheckReport<?>> reports = new ConcurrentHashMap<>();

    /** Checks a solver, unless that has been done. Any thread may call this. */
    <B extends Board> CheckReport<?> check(Event<B> event, SolverInfo solver) {
        List<Object> key = List.of(event.checker(), solver);
        CheckReport<?> report = reports.get(key);
        if (report == null) {
            CheckLimits terms = new CheckLimits(
                    Comparators.max(CheckLimits.TIMEOUT, event.passLimit()),
                    Comparators.max(CheckLimits.BUDGET, event.passLimit().multipliedBy(BUDGET_FACTOR)));
            report = event.checker()
                    .check(
                            event.puzzle(),
                            solver,
                            CheckPlan.fixed(event.puzzle(), OptionalLong.empty()),
                            terms,
                            status -> {});
            reports.put(key, report);
        }
        return report;
    }

    /** Returns a row with what the check has against it. */
    Row vetted(Event<?> event, SolverInfo solver, Row row) {
        CheckReport<?> report = check(event, solver);
        String board = report.failure()
                .map(failure -> " on " + Printable.quote(failure.board().toLine()))
                .orElse("");
        return switch (report.verdict()) {
            case PASS, ERROR -> row;
            case WRONG -> row.barred("WRONG" + board + " (see check)", true);
            case CRASH -> row.barred("CRASHES" + board + " (see check)", true);
            case TIMEOUT -> row.barred("can't win: it times out" + board + " (see check)", false);
            case INCOMPLETE -> row.barred("can't win: its check is incomplete", false);
        };
    }
}
