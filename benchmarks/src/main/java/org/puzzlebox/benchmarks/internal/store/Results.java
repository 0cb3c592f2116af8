package org.puzzlebox.benchmarks.internal.store;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.console.ExitStatus;

/**
 * A run, so far.
 *
 * @param notes what makes the comparison with the baseline less sure
 * @param errors what was asked for and never ran
 * @param complete whether every planned row is here
 */
public record Results(
        Environment environment,
        List<Race> races,
        List<Comparison> comparisons,
        List<String> notes,
        List<String> errors,
        boolean complete) {
    /** Returns the rows of all races. */
    public Stream<Row> rows() {
        return races.stream().flatMap(race -> race.rows().stream());
    }

    /** Returns the exit status. */
    public int status() {
        int status = ExitStatus.combine(
                rows().anyMatch(Row::isFailure) ? ExitStatus.FAILED : ExitStatus.OK,
                errors.isEmpty() ? ExitStatus.OK : ExitStatus.BAD_INPUT);
        return comparisons.stream().mapToInt(each -> each.outcome().status()).reduce(status, ExitStatus::combine);
    }

    /** Returns the comparison that a row shows: that with the baseline, or else with the latest earlier build. */
    public Optional<Comparison> comparison(Row row) {
        return comparisons.stream()
                .filter(each -> each.key().equals(row.key()))
                .max(Comparator.comparingInt(each ->
                        each.earlier().map(then -> then.entrant().build()).orElse(Integer.MAX_VALUE)));
    }
}
