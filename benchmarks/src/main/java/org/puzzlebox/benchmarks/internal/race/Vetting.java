package org.puzzlebox.benchmarks.internal.race;

import com.google.common.collect.Comparators;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.check.BoardPlan;
import org.puzzlebox.checker.internal.check.Check;
import org.puzzlebox.checker.internal.check.Examiner;
import org.puzzlebox.checker.internal.check.Report;
import org.puzzlebox.checker.internal.run.Clock;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.text.Printable;

/** Holds would-be winners to the known and hard boards of {@code check}: each solver once in a run. */
final class Vetting {
    /** The budget of a check in limits of a pass, which at the default is that of {@code check}. */
    private static final int BUDGET_FACTOR = 24;

    private final Map<List<Object>, Report<?>> reports = new ConcurrentHashMap<>();

    /** Checks a solver, unless that has been done. Any thread may call this. */
    <B extends Board> Report<?> check(Event<B> event, Contestant solver) {
        Roster roster = event.selection().roster();
        List<Object> key = List.of(roster, solver);
        Report<?> report = reports.get(key);
        if (report == null) {
            Check.Terms terms = new Check.Terms(
                    Comparators.max(Check.Terms.TIMEOUT, event.passLimit()),
                    Comparators.max(Check.Terms.BUDGET, event.passLimit().multipliedBy(BUDGET_FACTOR)),
                    Clock.get());
            report = new Examiner(roster, terms)
                    .check(event.puzzle(), solver, BoardPlan.fixed(event.puzzle(), OptionalLong.empty()), status -> {});
            reports.put(key, report);
        }
        return report;
    }

    /** Returns a row with what the check has against it. */
    Row vetted(Event<?> event, Contestant solver, Row row) {
        Report<?> report = check(event, solver);
        String board = report.failure()
                .map(failure -> " on " + Printable.quote(failure.board().toLine()))
                .orElse("");
        return switch (report.outcome()) {
            case PASS, ERROR -> row;
            case WRONG -> row.barred("WRONG" + board + " (see check)", true);
            case CRASH -> row.barred("CRASHES" + board + " (see check)", true);
            case TIMEOUT -> row.barred("can't win: it times out" + board + " (see check)", false);
            case INCOMPLETE -> row.barred("can't win: its check is incomplete", false);
        };
    }
}
