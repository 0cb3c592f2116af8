package org.puzzlebox.benchmarks.internal.stats;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Compares rows with the baseline, and with earlier builds that ran beside them.
 *
 * @param threshold the share by which a time may change and still count as the same
 */
public record Gate(Optional<Baseline> baseline, double threshold) {
    /** The default of {@code --threshold}. */
    public static final double THRESHOLD = 0.20;

    /** Returns a race's comparisons. */
    public List<Comparison> judge(Race race) {
        List<Comparison> all = new ArrayList<>();
        for (Row row : race.rows()) {
            if (row.entrant().earlier()) {
                all.add(race.row(row.entrant().successor())
                        .map(now -> withEarlierBuild(now, row))
                        .orElseGet(() -> said(
                                row.key(), Optional.of(row), Comparison.Outcome.GONE, "no plug-in takes its place")));
            } else {
                baseline.flatMap(earlier -> withBaseline(row, race.course(), earlier))
                        .ifPresent(all::add);
            }
        }
        // Boards that neither build takes are no loss.
        all.removeIf(each ->
                each.earlier().filter(row -> row.status() == Row.Status.SKIPPED).isPresent());
        return all;
    }

    /** Returns the rows of the baseline that a run should have had, and did not. */
    public List<Comparison> missing(List<Race> races, Predicate<Row.Key> askedFor) {
        Set<Row.Key> present = races.stream()
                .flatMap(race -> race.rows().stream())
                .map(Row::key)
                .collect(toSet());
        return baseline.stream()
                .flatMap(earlier -> earlier.rows().keySet().stream())
                .filter(key -> askedFor.test(key) && !present.contains(key))
                .map(key -> said(key, Optional.empty(), Comparison.Outcome.GONE, "it is not in this run"))
                .toList();
    }

    private Comparison withEarlierBuild(Row now, Row then) {
        Optional<Row> earlier = Optional.of(then);
        if (now.timing().isPresent() && then.status() == Row.Status.TOO_SLOW) {
            return said(now.key(), earlier, Comparison.Outcome.FASTER, "the earlier build is too slow to time");
        } else if (then.timing().filter(time -> !time.remembers()).isEmpty()) {
            return said(now.key(), earlier, Comparison.Outcome.INCONCLUSIVE, "the earlier build has no true time");
        }
        return compare(now, earlier, timing -> timing.over(then.timing().orElseThrow()));
    }

    private Optional<Comparison> withBaseline(Row row, Race.Course course, Baseline earlier) {
        Baseline.Entry then = earlier.rows().get(row.key());
        if (then == null) {
            return row.timing().map(time -> said(row.key(), Optional.empty(), Comparison.Outcome.NEW, ""));
        }
        return Optional.of(
                earlier.hadOtherBoards(then, course)
                        ? said(
                                row.key(),
                                Optional.empty(),
                                Comparison.Outcome.GONE,
                                "the baseline had other boards under this name")
                        : compare(row, Optional.empty(), timing -> earlier.change(then, timing)));
    }

    private Comparison compare(Row now, Optional<Row> earlier, Function<Timing, Interval> change) {
        Timing timing = now.timing().orElse(null);
        if (timing == null) {
            Comparison.Outcome outcome =
                    now.status() == Row.Status.TOO_SLOW ? Comparison.Outcome.SLOWER : Comparison.Outcome.GONE;
            return said(now.key(), earlier, outcome, now.status() + ": " + now.why());
        } else if (timing.remembers()) {
            return said(now.key(), earlier, Comparison.Outcome.INCONCLUSIVE, "it remembers boards");
        }
        Interval ratio = change.apply(timing);
        return new Comparison(
                now.key(), earlier, Comparison.Outcome.of(ratio, threshold), Optional.of(ratio), threshold, "");
    }

    private Comparison said(Row.Key key, Optional<Row> earlier, Comparison.Outcome outcome, String note) {
        return new Comparison(key, earlier, outcome, Optional.empty(), threshold, note);
    }
}
