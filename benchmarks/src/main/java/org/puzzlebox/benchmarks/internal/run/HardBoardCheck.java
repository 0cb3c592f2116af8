package org.puzzlebox.benchmarks.internal.run;

import com.google.common.collect.Comparators;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkSpec;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.plugin.SolverInfo;

/** Holds plug-ins and would-be winners to the known and hard boards of {@code check}: each solver once in a run. */
final class HardBoardCheck {
    /** The budget of a check in limits of a board, which at the default is that of {@code check}. */
    private static final int BUDGET_FACTOR = 24;

    private final Map<List<Object>, CheckReport<?>> reports = new ConcurrentHashMap<>();

    /** Returns a row with what the check has against it. Any thread may call this. */
    Row checked(BenchmarkSpec<?> spec, SolverInfo solver, Row row) {
        return with(check(spec, solver), row);
    }

    /** Only a pass leaves a row as it is. */
    static Row with(CheckReport<?> report, Row row) {
        Findings findings = row.findings();
        String board = report.failure()
                .map(failure -> Verifier.quote(failure.board().toLine()))
                .orElse("");
        return switch (report.verdict()) {
            case PASS -> row;
            case WRONG, CRASH ->
                row.with(findings.withWrong(Verifier.describe(report.failure().orElseThrow())));
            case TIMEOUT -> row.with(findings.withObjection("can't win: it times out on " + board));
            case INCOMPLETE, ERROR -> row.with(findings.withObjection("can't win: its check is incomplete"));
        };
    }

    private <B extends Board> CheckReport<?> check(BenchmarkSpec<B> spec, SolverInfo solver) {
        List<Object> key = List.of(spec.checker(), solver);
        CheckReport<?> report = reports.get(key);
        if (report == null) {
            CheckLimits limits = new CheckLimits(
                    Comparators.max(CheckLimits.TIMEOUT, spec.timeout()),
                    Comparators.max(CheckLimits.BUDGET, spec.timeout().multipliedBy(BUDGET_FACTOR)));
            report = spec.checker()
                    .check(
                            spec.puzzle(),
                            solver,
                            CheckPlan.fixed(spec.puzzle(), OptionalLong.empty()),
                            limits,
                            status -> {});
            reports.put(key, report);
        }
        return report;
    }
}
