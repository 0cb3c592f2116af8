package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.SortedMultiset;
import com.google.common.collect.Streams;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.profile.HotCode;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.Sample;
import org.puzzlebox.benchmarks.internal.profile.TimeDistribution;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Printable;

/** A profile for a terminal, and as JSON. */
public final class ProfileText {
    static final int HOTTEST = 8;
    static final ImmutableList<String> STATISTICS = ImmutableList.of("mean", "median", "99%", "maximum");

    private static final int BAR = 30;
    private static final int SLOWEST = 5;
    private static final int WIDTH = 90;

    private ProfileText() {}

    /** Returns one line of JSON. */
    public static String json(Profile<?> profile) {
        List<Long> times = profile.times().get(0).summary();
        Fields fields = new Fields()
                .put("solver", profile.solver())
                .put("boards", profile.samples().size())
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
        return Json.of(fields.toMap()) + "\n";
    }

    private static Object json(Sample<?> sample) {
        Fields fields = new Fields().put("board", sample.board().toLine()).put("nanos", sample.nanos());
        return (sample.mishap().isEmpty() ? fields : fields.put("failure", sample.mishap())).toMap();
    }

    /** Returns the text. */
    public static String text(Profile<?> profile) {
        Table times = new Table(1, 2, 3, 4);
        times.add(Streams.concat(Stream.of("time per board"), STATISTICS.stream(), Stream.of(""))
                .toArray(String[]::new));
        for (TimeDistribution each : profile.times()) {
            times.add(Streams.concat(
                            Stream.of(each.solver()), each.summary().stream().map(Figures::time), Stream.of(""))
                    .toArray(String[]::new));
        }
        Table slowest = new Table(0);
        profile.slowest().stream()
                .limit(SLOWEST)
                .forEach(drawn -> slowest.add(
                        time(drawn.sample()),
                        Ascii.truncate(drawn.sample().board().toLine(), WIDTH, "..."),
                        remark(drawn)));
        return Printable.of(profile.solver()) + " on " + profile.puzzle().id() + ", " + profile.boards() + "\n\n"
                + times.format(2) + "\n"
                + histogram(profile.times()) + "\nSlowest boards\n" + slowest.format(2)
                + places("Hottest methods", profile, profile.code().methods())
                + places("Hottest lines", profile, profile.code().lines())
                + places("Most allocation", profile, profile.code().allocations())
                + profile.notes().stream().map(note -> "\n" + note + "\n").collect(joining()) + "\n";
    }

    static String time(Sample<?> sample) {
        return sample.mishap().isEmpty()
                ? Figures.time((double) sample.nanos())
                : sample.timedOut() ? "timeout" : "crash";
    }

    static String remark(Profile.Drawn<?> drawn) {
        return Stream.of(
                        drawn.searched() ? "found by --worst" : "",
                        drawn.sample().mishap())
                .filter(text -> !text.isEmpty())
                .collect(joining(": "));
    }

    /** Returns the bins from the first that any solver has a time in to the last. */
    static IntStream bins(List<TimeDistribution> times) {
        IntSummaryStatistics used = times.stream()
                .flatMap(each -> each.histogram().elementSet().stream())
                .mapToInt(bin -> bin)
                .summaryStatistics();
        return IntStream.rangeClosed(used.getMin(), used.getMax());
    }

    private static String histogram(List<TimeDistribution> times) {
        Table table = new Table(0, 1, 3);
        table.add(Stream.concat(Stream.of("from"), times.stream().flatMap(each -> Stream.of(each.solver(), "")))
                .toArray(String[]::new));
        List<SortedMultiset<Integer>> counts =
                times.stream().map(TimeDistribution::histogram).toList();
        bins(times)
                .forEach(bin -> table.add(Stream.concat(
                                Stream.of(Figures.time(TimeDistribution.floor(bin))),
                                counts.stream()
                                        .flatMap(each -> Stream.of(
                                                each.contains(bin) ? Integer.toString(each.count(bin)) : "",
                                                "#".repeat((int) Math.ceil(
                                                        (double) BAR * each.count(bin) / Math.max(1, each.size()))))))
                        .toArray(String[]::new)));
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
