package org.puzzlebox.benchmarks.internal.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.benchmarks.internal.stats.Interval;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Timing;

/** The content of {@code run.json}: what JMH's format has no place for. */
public record RunFile(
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

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer timedBoards,

            @Nullable Integer size,
            boolean exact,
            String status,
            @Nullable String reason,
            @Nullable String flaw,
            int wrong,
            @Nullable String counterexample,
            int unchecked,
            String source,
            boolean earlier,
            String digest,
            boolean leads,
            String remark,
            @Nullable Double score,
            @Nullable Interval nanos,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double leastNanos,

            @Nullable Interval ratio,
            @Nullable Double error,
            @Nullable Double bytes,
            Map<String, Double> counts,
            List<StoredFork> forks) {}

    /** Format 1 calls a round a heat. */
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

    /** Returns the file's text. */
    public static String of(Results results) throws IOException {
        RunFile file = new RunFile(
                FORMAT,
                results.complete(),
                results.environment(),
                results.races().stream()
                        .flatMap(race -> race.rows().stream().map(row -> row(race, row)))
                        .toList(),
                results.comparisons().stream().map(RunFile::comparison).toList(),
                results.notes(),
                results.errors());
        return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(file);
    }

    private static StoredComparison comparison(Comparison each) {
        return new StoredComparison(
                each.key().puzzle(),
                each.key().workload(),
                each.key().solver(),
                each.against(),
                each.outcome().toString(),
                each.ratio().orElse(null),
                each.threshold(),
                Strings.emptyToNull(each.note()));
    }

    private static StoredRow row(Race race, Row row) {
        Optional<Timing> timing = row.timing();
        Findings findings = row.findings();
        return new StoredRow(
                row.key().puzzle(),
                row.key().workload(),
                row.key().solver(),
                race.boards().count(),
                race.fewerBoards(row).orElse(null),
                race.boards().size().stream().boxed().findFirst().orElse(null),
                row.entrant().exact(),
                row.status().toString().replace(' ', '-'),
                Strings.emptyToNull(row.why()),
                row.flaw().orElse(null),
                findings.wrong(),
                Strings.emptyToNull(findings.counterexample()),
                findings.unchecked(),
                row.entrant().source(),
                row.entrant().earlier(),
                race.boards().digest(),
                race.leads(row),
                race.remark(row),
                timing.map(JmhResults::score).orElse(null),
                timing.map(time -> time.time(race.schedule())).orElse(null),
                known(row.leastNanos()),
                race.ratio(row).orElse(null),
                timing.map(time -> race.errorInterval(row))
                        .filter(Interval::measured)
                        .map(Interval::error)
                        .orElse(null),
                known(row.bytes()),
                findings.counts().means(),
                timing.stream()
                        .flatMap(time -> time.forks().stream())
                        .map(fork -> new StoredFork(fork.round(), fork.nanos(), fork.yardstick(), findings.recall()))
                        .toList());
    }

    private static @Nullable Double known(double figure) {
        return Double.isNaN(figure) ? null : figure;
    }
}
