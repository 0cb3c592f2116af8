package org.puzzlebox.benchmarks.internal.stats;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.puzzlebox.internal.text.Plural;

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
        for (Row row : ImmutableList.sortedCopyOf(
                Comparator.comparingInt(each -> each.entrant().build()), race.rows())) {
            if (row.entrant().earlier()) {
                all.add(race.row(row.entrant().successor())
                        .map(now -> withEarlierBuild(race, now, row))
                        .orElseGet(() -> said(
                                row.key(), Optional.of(row), Comparison.Outcome.GONE, "no plug-in takes its place")));
            } else {
                baseline.flatMap(earlier -> withBaseline(race, row, earlier)).ifPresent(all::add);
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

    private Comparison withEarlierBuild(Race race, Row now, Row then) {
        Optional<Row> earlier = Optional.of(then);
        if (then.timing().isEmpty() && now.timing().isEmpty() && !now.isFailure()) {
            return said(now.key(), earlier, Comparison.Outcome.INCONCLUSIVE, "neither build has a time");
        }
        return compare(now, earlier, timing -> {
            Optional<Interval> ratio = race.between(now, then);
            if (ratio.isPresent()) {
                return measured(now, earlier, ratio.get());
            }
            // All of today's boards must have been timed, or the one that stopped the earlier build may not be among
            // them.
            return then.status() == Row.Status.TOO_SLOW && race.fewerBoards(now).isEmpty()
                    ? said(now.key(), earlier, Comparison.Outcome.FASTER, "the earlier build is too slow to time")
                    : said(now.key(), earlier, Comparison.Outcome.INCONCLUSIVE, "the earlier build has no time");
        });
    }

    private Optional<Comparison> withBaseline(Race race, Row row, Baseline earlier) {
        Baseline.Entry then = earlier.rows().get(row.key());
        if (then == null) {
            return row.timing()
                    .map(time -> compare(row, Optional.empty(), timing -> said(row, Comparison.Outcome.NEW, "")));
        } else if (earlier.hadOtherBoards(then, race.boards())) {
            return Optional.of(said(row, Comparison.Outcome.GONE, "the baseline had other boards under this name"));
        }
        int boards = earlier.timedBoards(row.key(), race.boards().count());
        return Optional.of(compare(row, Optional.empty(), timing -> {
            if (then.time() instanceof Baseline.OwnTime own) {
                return onBoards(row, timing, boards, earlier.change(own, timing, boards, race.schedule()));
            } else if (then.time() instanceof Baseline.RawTime raw) {
                Comparison change = onBoards(row, timing, boards, Baseline.change(raw, timing, race.schedule()));
                return change.outcome() == Comparison.Outcome.FASTER
                        ? change.overruled(
                                Comparison.Outcome.SAME, "no slower; the baseline's raw figure can't show a gain")
                        : change;
            }
            return said(row, Comparison.Outcome.INCONCLUSIVE, "the baseline's time is that of remembered boards");
        }));
    }

    /** If fewer boards fit than in the baseline, all that is known is that the others would not have taken less than no time. */
    private Comparison onBoards(Row row, Timing timing, int boards, Interval ratio) {
        if (timing.boards() >= boards) {
            return measured(row, Optional.empty(), ratio);
        }
        boolean slower = ratio.times((double) timing.boards() / boards).low() > 1 + threshold;
        return said(
                row,
                slower ? Comparison.Outcome.SLOWER : Comparison.Outcome.INCONCLUSIVE,
                "only " + timing.boards() + " of the baseline's " + Plural.of(boards, "board") + " fit in --timeout");
    }

    /** Being right comes before being fast: times are looked at only if nothing else decides. */
    private Comparison compare(Row now, Optional<Row> earlier, Function<Timing, Comparison> byTime) {
        if (now.isFailure()) {
            return said(now.key(), earlier, Comparison.Outcome.WRONG, now.failure());
        } else if (now.timing().isEmpty()) {
            Comparison.Outcome outcome =
                    now.status() == Row.Status.TOO_SLOW ? Comparison.Outcome.SLOWER : Comparison.Outcome.GONE;
            return said(now.key(), earlier, outcome, now.status() + ": " + now.why());
        }
        Comparison comparison = byTime.apply(now.timing().get());
        String doubt = now.findings().remembers()
                ? "it remembers boards"
                : now.findings().objection();
        return comparison.outcome() == Comparison.Outcome.FASTER && !doubt.isEmpty()
                ? comparison.overruled(Comparison.Outcome.INCONCLUSIVE, doubt)
                : comparison;
    }

    private Comparison measured(Row now, Optional<Row> earlier, Interval ratio) {
        return new Comparison(
                now.key(), earlier, Comparison.Outcome.of(ratio, threshold), Optional.of(ratio), threshold, "");
    }

    private Comparison said(Row now, Comparison.Outcome outcome, String note) {
        return said(now.key(), Optional.empty(), outcome, note);
    }

    private Comparison said(Row.Key key, Optional<Row> earlier, Comparison.Outcome outcome, String note) {
        return new Comparison(key, earlier, outcome, Optional.empty(), threshold, note);
    }
}
