package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.SortedMultiset;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.profile.BoardComparison;
import org.puzzlebox.benchmarks.internal.profile.HotCode;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.ProfileRun;
import org.puzzlebox.benchmarks.internal.profile.Sample;
import org.puzzlebox.benchmarks.internal.profile.SolverTimes;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** A profile for a terminal, and as JSON. */
public final class ProfileText {
    static final int HOTTEST = 8;
    /** The solvers of a histogram share so many columns for their bars. */
    private static final int BARS = 50;

    private static final int EXTREMES = 3;
    private static final int SLOWEST = 5;
    private static final int WIDTH = 90;

    private ProfileText() {}

    /** Returns a line of JSON for each solver. */
    public static <B extends Board> String json(ProfileRun<B> run) {
        Map<String, BoardComparison<B>> comparisons = Maps.uniqueIndex(run.comparisons(), BoardComparison::second);
        StringBuilder lines = new StringBuilder();
        for (Profile<B> profile : run.profiles()) {
            Fields fields = json(profile);
            BoardComparison<B> comparison = comparisons.get(profile.solver());
            if (comparison != null) {
                fields.put("against", json(comparison));
            }
            lines.append(Json.of(fields.toMap())).append('\n');
        }
        return lines.toString();
    }

    /** Takes the side of the second solver. */
    private static Object json(BoardComparison<?> comparison) {
        return new Fields()
                .put("solver", comparison.first())
                .put("boards", comparison.pairs().size())
                .put("faster", comparison.secondWins())
                .put("slower", comparison.firstWins())
                .put("speedup", comparison.medianRatio())
                .toMap();
    }

    private static Fields json(Profile<?> profile) {
        List<Long> times = profile.times().summary();
        return new Fields()
                .put("solver", profile.solver())
                .put("boards", profile.times().samples().size())
                .put(
                        "nanos",
                        new Fields()
                                .put("mean", times.get(0))
                                .put("p50", times.get(1))
                                .put("p99", times.get(2))
                                .put("max", times.get(3))
                                .toMap())
                .put(
                        "slowest",
                        profile.slowest().stream()
                                .map(drawn -> json(drawn.sample()))
                                .toList())
                .put(
                        "methods",
                        profile.code().methods().stream()
                                .map(place -> new Fields()
                                        .put("name", place.name())
                                        .put("share", Math.round(1e4 * place.share()) / 1e4)
                                        .toMap())
                                .toList());
    }

    private static Object json(Sample<?> sample) {
        Fields fields = new Fields().put("board", sample.board().toLine()).put("nanos", sample.nanos());
        return (sample.mishap().isEmpty() ? fields : fields.put("failure", sample.mishap())).toMap();
    }

    /** Returns the text. */
    public static String text(ProfileRun<?> run) {
        return Printable.of(run.title()) + "\n\n" + format(statistics(run), 1, 2, 3, 4, 5) + "\n"
                + histogram(run.times())
                + run.comparisons().stream()
                        .map(each -> "\n" + Printable.of(summary(each)) + "\n" + format(extremes(each), 0, 1, 2))
                        .collect(joining())
                + run.profiles().stream()
                        .map(each -> text(each, run.profiles().size() == 1 ? "" : " of " + Printable.of(each.solver())))
                        .collect(joining())
                + "\n";
    }

    private static String format(List<List<String>> rows, Integer... rightAligned) {
        Table table = new Table(rightAligned);
        // An empty last cell makes the one before it line up.
        rows.forEach(row -> table.add(Stream.concat(row.stream(), Stream.of("")).toArray(String[]::new)));
        return table.format(2);
    }

    /** Returns the headings, and a row for each solver. */
    static List<List<String>> statistics(ProfileRun<?> run) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("time per board", "boards", "mean", "median", "99%", "maximum"));
        for (SolverTimes<?> each : run.times()) {
            rows.add(Stream.concat(
                            Stream.of(
                                    each.solver(),
                                    String.format(
                                            Locale.ROOT, "%,d", each.timed().size())),
                            each.summary().stream().map(nanos -> nanos == 0 ? "-" : NumberFormats.time((double) nanos)))
                    .toList());
        }
        return rows;
    }

    static String summary(BoardComparison<?> comparison) {

        return String.format(
                Locale.ROOT,
                "Of %s, %s wins %,d and %s wins %,d by more than %s. The median ratio is %s.",
                Plural.of(comparison.pairs().size(), "board"),
                comparison.first(),
                comparison.firstWins(),
                comparison.second(),
                comparison.secondWins(),
                NumberFormats.percent(BoardComparison.EQUAL - 1),
                NumberFormats.number(comparison.medianRatio()));
    }

    /** Returns the headings, and a row for each of the boards with the lowest and the highest ratios. */
    static List<List<String>> extremes(BoardComparison<?> comparison) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(comparison.first(), comparison.second(), "ratio", "board"));
        for (BoardComparison.Pair<?> pair : comparison.extremes(EXTREMES)) {
            String bound = pair.first().timedOut() ? "> " : pair.second().timedOut() ? "< " : "";
            rows.add(List.of(
                    time(pair.first()),
                    time(pair.second()),
                    bound + NumberFormats.number(pair.ratio()),
                    Ascii.truncate(pair.first().board().toLine(), WIDTH, "...")));
        }
        return rows;
    }

    private static String text(Profile<?> profile, String whose) {
        Table slowest = new Table(0);
        profile.slowest().stream()
                .limit(SLOWEST)
                .forEach(drawn -> slowest.add(
                        time(drawn.sample()),
                        Ascii.truncate(drawn.sample().board().toLine(), WIDTH, "..."),
                        remark(drawn)));
        return "\nSlowest boards" + whose + "\n" + slowest.format(2)
                + places("Hottest methods" + whose, profile, profile.code().methods())
                + places("Hottest lines" + whose, profile, profile.code().lines())
                + places("Most allocation" + whose, profile, profile.code().allocations())
                + profile.notes().stream().map(note -> "\n" + note + "\n").collect(joining());
    }

    static String time(Sample<?> sample) {
        return sample.mishap().isEmpty()
                ? NumberFormats.time((double) sample.nanos())
                : sample.timedOut() ? "timeout" : "crash";
    }

    static String remark(Profile.Drawn<?> drawn) {
        return Stream.of(
                        drawn.searched() ? "found by --worst" : "",
                        drawn.sample().mishap())
                .filter(text -> !text.isEmpty())
                .collect(joining(": "));
    }

    /** Has a row for each bin, from the first that any solver has a time in to the last. */
    private static String histogram(List<? extends SolverTimes<?>> times) {
        List<SortedMultiset<Integer>> counts =
                times.stream().map(SolverTimes::histogram).toList();
        IntSummaryStatistics used = counts.stream()
                .flatMap(each -> each.elementSet().stream())
                .mapToInt(bin -> bin)
                .summaryStatistics();
        Table table = new Table(IntStream.range(0, 2 * times.size())
                .filter(column -> column == 0 || column % 2 == 1)
                .boxed()
                .toArray(Integer[]::new));
        table.add(Stream.concat(Stream.of("from"), times.stream().flatMap(each -> Stream.of(each.solver(), "")))
                .toArray(String[]::new));
        for (int bin = used.getMin(); bin <= used.getMax(); bin++) {
            List<String> row = Lists.newArrayList(NumberFormats.time(SolverTimes.floor(bin)));
            for (SortedMultiset<Integer> each : counts) {
                double share = (double) each.count(bin) / Math.max(1, each.size());
                row.add(each.contains(bin) ? Integer.toString(each.count(bin)) : "");
                row.add("#".repeat((int) Math.ceil(share * BARS / times.size())));
            }
            table.add(row.toArray(String[]::new));
        }
        return table.format(2);
    }

    static String share(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String places(String heading, Profile<?> profile, List<HotCode.Place> places) {
        Table table = new Table(0);
        places.stream()
                .limit(HOTTEST)
                .forEach(place -> table.add(
                        share(place.share()),
                        place.name(),
                        Ascii.truncate(profile.lineOf(place).orElse("").strip().replace('\t', ' '), WIDTH, "...")));
        return places.isEmpty() ? "" : "\n" + heading + "\n" + table.format(2);
    }
}
