package org.puzzlebox.benchmarks.internal.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.profile.BoardComparison;
import org.puzzlebox.benchmarks.internal.profile.HotCode;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.ProfileRun;

/** Profiles as one page that needs no script and no network. */
final class ProfilePage {
    private static final int MOST_DRAWN = 4000;

    private ProfilePage() {}

    static String of(ProfileRun<?> run) throws IOException {
        return Html.page(
                "puzzlebox profile",
                Html.of(
                        "<p>%s. Each board has its shortest time of several.</p><h2>Time per board</h2>%s%s%s%s",
                        run.title(),
                        table("", ProfileText.statistics(run)),
                        Html.join(Streams.concat(ProfileCharts.spread(run).stream(), ProfileCharts.bySize(run).stream())
                                .map(Chart::figure)),
                        Html.join(run.comparisons().stream().map(ProfilePage::comparison)),
                        Html.join(run.profiles().stream().map(ProfilePage::profile))));
    }

    /** The first row has the headings. */
    private static Html table(String style, List<List<String>> rows) {
        return Html.of(
                "<div class=scroll><table class='%s'>%s%s</table></div>",
                style, row("th", rows.get(0)), Html.join(rows.stream().skip(1).map(cells -> row("td", cells))));
    }

    private static Html row(String tag, List<String> cells) {
        return Html.of("<tr>%s</tr>", Html.join(cells.stream().map(cell -> Html.of("<%s>%s", tag, Html.micro(cell)))));
    }

    private static Html comparison(BoardComparison<?> comparison) {
        return Html.of(
                "<h2>Board by board</h2><p>%s</p>%s%s",
                ProfileText.summary(comparison),
                ProfileCharts.of(comparison).figure(),
                table("pairs", ProfileText.extremes(comparison)));
    }

    private static Html profile(Profile<?> profile) {
        HotCode code = profile.code();
        return Html.join(Stream.of(
                Html.of("<h2>%s</h2>", profile.solver()),
                Html.join(profile.notes().stream().map(note -> Html.of("<p class=note>%s</p>", note))),
                Html.of(
                        "<h3>Slowest boards</h3><div class=boards>%s</div>",
                        Html.join(profile.slowest().stream().map(ProfilePage::board))),
                places("Hottest methods", code.methods()),
                places("Hottest lines", code.lines()),
                places("Most allocation", code.allocations()),
                source(profile)));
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
                        "<h3>%s</h3><table class=places>%s</table>",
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
                        "<h3>Source</h3><p class=note>Each line's share of %,d samples, with the library code that it calls.</p>"
                                + "<div class=scroll><table class=source>%s</table></div>",
                        profile.code().samples(), Html.join(lines));
    }
}
