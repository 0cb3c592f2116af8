package org.puzzlebox.benchmarks.internal.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Multiset;
import com.google.common.collect.SortedMultiset;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.profile.HotCode;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.Sample;
import org.puzzlebox.benchmarks.internal.profile.TimeDistribution;

/** A profile as one page that needs no script and no network. */
public final class ProfilePage {
    private static final int MOST_POINTS = 1500;
    private static final int MOST_DRAWN = 4000;

    private ProfilePage() {}

    /** Returns the page. */
    public static <B extends Board> String of(Profile<B> profile) throws IOException {
        HotCode code = profile.code();
        return Html.page(
                "puzzlebox profile",
                Html.join(Stream.of(
                        Html.of(
                                "<p><b>%s</b> on %s, %s. Each board has its shortest time of several.</p>",
                                profile.solver(), profile.puzzle().id(), profile.boards()),
                        Html.join(profile.notes().stream().map(note -> Html.of("<p class=note>%s</p>", note))),
                        Html.of("<h2>Time per board</h2>%s%s", statistics(profile.times()), histogram(profile.times())),
                        scatter(profile),
                        Html.of(
                                "<h2>Slowest boards</h2><div class=boards>%s</div>",
                                Html.join(profile.slowest().stream().map(ProfilePage::board))),
                        places("Hottest methods", code.methods()),
                        places("Hottest lines", code.lines()),
                        places("Most allocation", code.allocations()),
                        source(profile))));
    }

    private static Html statistics(List<TimeDistribution> times) {
        return Html.of(
                "<div class=scroll><table><tr><th>solver%s</tr>%s</table></div>",
                Html.join(ProfileText.STATISTICS.stream().map(name -> Html.of("<th>%s", name))),
                Html.join(times.stream()
                        .map(each -> Html.of(
                                "<tr><td>%s%s</tr>",
                                each.solver(),
                                Html.join(each.summary().stream()
                                        .map(nanos -> Html.of("<td>%s", Html.micro(Figures.time((double) nanos)))))))));
    }

    private static Html histogram(List<TimeDistribution> times) {
        List<SortedMultiset<Integer>> counts =
                times.stream().map(TimeDistribution::histogram).toList();
        int most = counts.stream()
                .flatMap(each -> each.entrySet().stream())
                .mapToInt(Multiset.Entry::getCount)
                .max()
                .orElse(1);
        Stream<Html> rows = ProfileText.bins(times)
                .mapToObj(bin -> Html.of(
                        "<div class=name>from %s</div><div class=bin>%s</div>",
                        Html.micro(Figures.time(TimeDistribution.floor(bin))),
                        Html.join(IntStream.range(0, counts.size())
                                .filter(i -> counts.get(i).contains(bin))
                                .mapToObj(i -> Html.of(
                                        "<div class=s%d><b style='width:%.1f%%'></b><small>%,d</small></div>",
                                        i,
                                        85.0 * counts.get(i).count(bin) / most,
                                        counts.get(i).count(bin))))));
        return Html.of(
                "<h3>Boards by time</h3><figure><div class=bars>%s</div><figcaption>%s</figcaption></figure>",
                Html.join(rows),
                Html.join(IntStream.range(0, times.size())
                        .mapToObj(i -> Html.of(
                                "<span><i class=s%d></i>%s</span>",
                                i, times.get(i).solver()))));
    }

    private static <B extends Board> Html scatter(Profile<B> profile) {
        List<Sample<B>> timed =
                profile.samples().stream().filter(sample -> sample.nanos() > 0).toList();
        if (timed.isEmpty()) {
            return Html.NONE;
        }
        ToIntFunction<Sample<B>> size = sample -> profile.puzzle().size(sample.board());
        IntSummaryStatistics sizes = timed.stream().mapToInt(size).summaryStatistics();
        Plot plot = new Plot(LogScale.around(timed.stream().mapToDouble(Sample::nanos)));
        IntToDoubleFunction place = each -> (each - sizes.getMin() + 0.5) / (sizes.getMax() - sizes.getMin() + 1);
        int step = (sizes.getMax() - sizes.getMin()) / 6 + 1;
        // The slowest are all there, and of the rest as many as a page can bear.
        Stream<Html> dots = IntStream.iterate(
                        0, i -> i < timed.size(), i -> i + (i < MOST_POINTS / 10 ? 1 : timed.size() / MOST_POINTS + 1))
                .mapToObj(timed::get)
                .map(sample -> Html.of(
                        "<circle cx=%.1f cy=%.1f r=2 />",
                        plot.x(place.applyAsDouble(size.applyAsInt(sample))), plot.y((double) sample.nanos())));
        return plot.draw(
                IntStream.iterate(sizes.getMin(), each -> each <= sizes.getMax(), each -> each + step)
                        .mapToObj(each -> plot.size(place.applyAsDouble(each), each)),
                Html.of("<g class='s0 dots'>%s</g>", Html.join(dots)),
                Html.NONE);
    }

    private static Html board(Profile.Drawn<?> drawn) {
        String picture = drawn.picture().length() > MOST_DRAWN
                        || drawn.picture().equals(drawn.sample().board().toLine())
                ? ""
                : drawn.picture();
        return Html.of(
                "<figure><b>%s</b> <span class=bad>%s</span><pre>%s</pre><code>%s</code></figure>",
                Html.micro(ProfileText.time(drawn.sample())),
                ProfileText.remark(drawn),
                Html.join(picture.lines().map(line -> Html.of("%s", line))),
                Ascii.truncate(drawn.sample().board().toLine(), MOST_DRAWN / 10, "..."));
    }

    private static Html places(String heading, List<HotCode.Place> places) {
        return places.isEmpty()
                ? Html.NONE
                : Html.of(
                        "<h2>%s</h2><table class=places>%s</table>",
                        heading,
                        Html.join(places.stream()
                                .limit(ProfileText.HOTTEST)
                                .map(place -> Html.of(
                                        "<tr style='--share:%.1f%%'><td><code>%s</code><td>%s</tr>",
                                        100 * place.share(), place.name(), ProfileText.share(place.share())))));
    }

    private static Html source(Profile<?> profile) {
        Map<Integer, Double> shares = profile.code().lines().stream()
                .filter(place -> profile.lineOf(place).isPresent())
                .collect(Collectors.toMap(HotCode.Place::line, HotCode.Place::share, Double::sum));
        Stream<Html> lines = IntStream.range(0, profile.source().size()).mapToObj(index -> {
            String line = profile.source().get(index);
            double share = shares.getOrDefault(index + 1, 0.0);
            return Html.of(
                    "<tr style='--share:%.1f%%'><td>%s<td class=note>%d<td>%s</tr>",
                    100 * share, share > 0 ? ProfileText.share(share) : "", index + 1, line.replace("\t", "    "));
        });
        return profile.source().isEmpty()
                ? Html.NONE
                : Html.of(
                        "<h2>Source</h2><p class=note>Each line's share of %,d samples, with the library code that it calls.</p>"
                                + "<div class=scroll><table class=source>%s</table></div>",
                        profile.code().samples(), Html.join(lines));
    }
}
