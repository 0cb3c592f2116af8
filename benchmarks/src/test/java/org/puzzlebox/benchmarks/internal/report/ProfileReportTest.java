package org.puzzlebox.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.benchmarks.internal.profile.HotCode;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.ProfileRun;
import org.puzzlebox.benchmarks.internal.profile.Sample;
import org.puzzlebox.benchmarks.internal.profile.SolverTimes;
import org.puzzlebox.internal.discovery.Puzzles;

class ProfileReportTest {
    private static final long LIMIT = 1_000_000;

    /** Gives the solvers the first boards of a workload. A time of 0 is a crash, and the limit is a timeout. */
    private static <B extends Board> ProfileRun<B> run(Puzzle<B, ?> puzzle, long[] first, long[] second) {
        List<B> boards = Puzzles.workload(puzzle, "leetcode")
                .boards(1)
                .distinct()
                .limit(first.length)
                .toList();
        return new ProfileRun<>(
                puzzle,
                "yours",
                List.of(profile("<a>", boards, first), profile("b", boards, second)),
                Optional.empty());
    }

    private static ProfileRun<?> run(long[] first, long[] second) {
        return run(
                Catalog.load().puzzles().stream()
                        .filter(each -> each.id().name().equals("zuma"))
                        .findFirst()
                        .orElseThrow(),
                first,
                second);
    }

    private static <B extends Board> Profile<B> profile(String solver, List<B> boards, long[] nanos) {
        List<Sample<B>> samples = IntStream.range(0, nanos.length)
                .mapToObj(i ->
                        new Sample<>(boards.get(i), nanos[i], nanos[i] % LIMIT == 0 ? "failed" : "", nanos[i] == LIMIT))
                .toList();
        HotCode code = new HotCode(0, List.of(), List.of(), List.of());
        return new Profile<>(new SolverTimes<>(solver, samples), List.of(), code, List.of(), List.of());
    }

    @Test
    void twoSolversAreComparedOnTheBoardsThatBothHaveATimeFor() throws IOException {
        ProfileRun<?> run = run(
                new long[] {100, 1000, 800, 600, LIMIT, LIMIT, 0, 70},
                new long[] {400, 1050, 200, 100, 1000, LIMIT, 50});
        assertThat(ProfileText.text(run))
                .contains("Of 5 boards, <a> wins 1 and b wins 3 by more than 10%. The median ratio is 4.00.")
                .containsPattern("100 ns +400 ns +0.250 ")
                .containsPattern("timeout +1.00 us +> 1,000 ");
        assertThat(ProfileText.json(run).lines())
                .satisfiesExactly(
                        line -> assertThat(line).doesNotContain("against"),
                        line -> assertThat(line)
                                .endsWith(
                                        "\"against\":{\"solver\":\"<a>\",\"boards\":5,\"faster\":3,\"slower\":1,\"speedup\":4.0}}"));
        assertThat(ProfilePage.of(run))
                .contains("&lt;a&gt; against b", "<h2>&lt;a&gt;</h2>", "<h2>b</h2>", "Hollow is a timeout")
                .doesNotContain("<a>", "NaN");
    }

    @Test
    void equalRatiosAreEquallyFarFromTheDiagonal() {
        ProfileRun<?> run = run(new long[] {100, 3000, 9000}, new long[] {100, 1000, 3000});
        List<Double> offsets = Pattern.compile("cx='(.*?)' cy='(.*?)'")
                .matcher(ProfileCharts.of(run.comparisons().get(0)).svg().markup())
                .results()
                .map(dot -> Double.parseDouble(dot.group(1)) + Double.parseDouble(dot.group(2)))
                .toList();
        assertThat(offsets.get(1)).isGreaterThan(offsets.get(0) + 50).isCloseTo(offsets.get(2), within(0.2));
    }

    @Test
    void solversThatOnlyCrashGetNoChart() throws IOException {
        ProfileRun<?> run = run(new long[] {0, 0}, new long[] {0});
        assertThat(ProfilePage.of(run)).doesNotContain("<svg");
        assertThat(ProfileText.text(run)).containsPattern("b +0 +- +- +- +-");
    }
}
