package org.puzzlebox.benchmarks.internal.report;

import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Timing;

/** The content of {@code run.json}: what JMH's format has no place for. */
record RunFile(
        int format,
        boolean complete,
        Environment environment,
        List<StoredRow> rows,
        List<StoredComparison> gate,
        List<String> notes,
        List<String> errors) {
    /** Fields may be added within a version. Whoever raises it keeps {@link StoredRun} reading the earlier ones. */
    private static final int FORMAT = 1;

    record StoredRow(
            String puzzle,
            String workload,
            String solver,
            int boards,
            @Nullable Integer size,
            boolean exact,
            String status,
            @Nullable String reason,
            int wrong,
            int unchecked,
            String source,
            boolean earlier,
            String digest,
            boolean leads,
            String remark,
            @Nullable Double score,
            @Nullable Interval nanos,
            @Nullable Interval ratio,
            @Nullable Double error,
            List<StoredFork> forks) {}

    record StoredFork(int heat, double nanos, double yardstick, double recall) {}

    record StoredComparison(
            String puzzle,
            String workload,
            String solver,
            String against,
            String verdict,
            @Nullable Interval ratio,
            double threshold,
            @Nullable String reason) {}

    static RunFile of(Results results) {
        return new RunFile(
                FORMAT,
                results.complete(),
                results.environment(),
                results.races().stream()
                        .flatMap(race -> race.rows().stream().map(row -> row(race, row)))
                        .toList(),
                results.comparisons().stream()
                        .map(each -> new StoredComparison(
                                each.key().puzzle(),
                                each.key().workload(),
                                each.key().solver(),
                                each.against(),
                                each.outcome().toString(),
                                each.ratio().orElse(null),
                                each.threshold(),
                                Strings.emptyToNull(each.note())))
                        .toList(),
                results.notes(),
                results.errors());
    }

    private static StoredRow row(Race race, Row row) {
        Optional<Timing> timing = row.timing();
        return new StoredRow(
                row.key().puzzle(),
                row.key().workload(),
                row.key().solver(),
                race.course().boards(),
                race.course().size().stream().boxed().findFirst().orElse(null),
                row.entrant().exact(),
                row.status().toString().replace(' ', '-'),
                Strings.emptyToNull(row.why()),
                row.findings().wrong(),
                row.findings().unchecked(),
                row.entrant().source(),
                row.entrant().earlier(),
                race.course().digest(),
                race.leads(row),
                race.remark(row),
                timing.map(time -> time.jmh().at("/primaryMetric/score").asDouble())
                        .orElse(null),
                timing.map(Timing::time).orElse(null),
                timing.flatMap(time -> race.ratio(row)).orElse(null),
                timing.map(time -> race.placing(row))
                        .filter(Interval::measured)
                        .map(Interval::error)
                        .orElse(null),
                timing.stream()
                        .flatMap(time -> time.forks().stream())
                        .map(fork -> new StoredFork(fork.heat(), fork.nanos(), fork.yardstick(), fork.recall()))
                        .toList());
    }
}
