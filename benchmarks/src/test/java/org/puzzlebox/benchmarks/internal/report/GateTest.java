package org.puzzlebox.benchmarks.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.puzzlebox.benchmarks.internal.stats.Samples.race;
import static org.puzzlebox.benchmarks.internal.stats.Samples.row;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableSortedMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Counts;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.benchmarks.internal.stats.Fork;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;
import org.puzzlebox.benchmarks.internal.store.Environment;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.benchmarks.internal.store.StoredRun;

/** Stores made-up runs, and holds others against them. */
class GateTest {
    @TempDir
    Path folder;

    private StoredRun stored(Row... rows) throws IOException {
        return StoredRun.read(Samples.store(Samples.results(race(rows)), folder));
    }

    private static Results gated(StoredRun baseline, Race now) {
        return Samples.results(new Gate(Optional.of(baseline.baseline(Samples.HERE)), Gate.THRESHOLD), now);
    }

    private static Results against(double threshold, Row now, Row earlier) {
        return Samples.results(new Gate(Optional.empty(), threshold), race(now, earlier));
    }

    private static String text(Results results) {
        return Samples.printed(Format.TEXT, results);
    }

    @ParameterizedTest
    @CsvSource({
        "110, 1, 1, same, 0",
        "130, 1, 1, slower, 1",
        "121, 15, 1, inconclusive, 3",
        "50, 1, 1, faster, 0",
        "150, 1, 1.5, same, 0",
        "110, 1, 0.55, slower, 1",
        "345, 1, 3, inconclusive, 3"
    })
    void theVerdictAllowsForTheMachineAndNeedsTheWholeInterval(
            double nanos, double spread, double yardstick, String verdict, int status) throws IOException {
        Results results = gated(
                stored(row("a", 99, 100, 101)),
                race(Samples.onMachine(Samples.entrant("a"), yardstick, 1, nanos - spread, nanos, nanos + spread)));
        assertThat(results.status()).isEqualTo(status);
        assertThat(text(results).contains("No row is slower")).isEqualTo(status == 0);
        JsonNode run = Samples.json(Samples.store(results, folder).resolve("run.json"));
        assertThat(run.at("/gate/0/verdict").asText()).isEqualTo(verdict);
    }

    @Test
    void aRowThatCanNoLongerBeTimedIsBehind() throws IOException {
        assertThat(gated(stored(row("a", 100, 100)), race(row("a", 1).untimed(Row.Status.TOO_SLOW, "")))
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aRowThatIsGoneFailsTheGate() throws IOException {
        Results results =
                gated(stored(row("kept", 1, 1), row("dropped", 1, 1)), race(row("kept", 1, 1), row("added", 1, 1)));
        assertThat(text(results))
                .contains(
                        "New since the baseline:\n  zuma / default / added\n",
                        "Gone since the baseline:\n  zuma / default / dropped")
                .doesNotContain("No row is slower");
        assertThat(results.status()).isEqualTo(2);
        assertThat(Samples.store(results, folder).resolve("report.html"))
                .content(UTF_8)
                .contains("Gone since the baseline");
    }

    @Test
    void otherBoardsUnderOneNameAreNotCompared() throws IOException {
        Results results = gated(stored(row("a", 100, 100)), race("other", row("a", 100, 100)));

        assertThat(text(results)).contains("other boards under this name");
        assertThat(results.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"110, 0.05, 'slower, 1.10x', 1", "110, 0.2, same, 0", "90, 0.05, 'faster, 0.900x', 0"})
    void anEarlierBuildIsComparedRoundByRound(double nanos, double threshold, String verdict, int status) {
        Results results = against(
                threshold, row("a", nanos, 2 * nanos, 3 * nanos), Samples.timed(Samples.earlier("a"), 100, 200, 300));

        assertThat(text(results)).contains("a (earlier) [old.jar]", "zuma / default / a: " + verdict);
        assertThat(results.status()).isEqualTo(status);
    }

    @Test
    void anEarlierBuildShowsHowTheCountsChangedOnTheSameBoards() {
        Row now = Samples.counted(row("a", 100, 100), "guesses", 5, 12);
        Row then = Samples.counted(Samples.timed(Samples.earlier("a"), 100, 100), "guesses", 5, 16);
        Row slow = then.with(Findings.NONE.withCounts(
                new Counts(ImmutableSortedMap.of(2, Map.of("guesses", 5.0), 3, Map.of("guesses", 9.0)))));

        assertThat(text(against(0.2, now, then))).contains("guesses 16 -> 12 (-25.0%)");
        assertThat(text(against(0.2, now, slow))).contains("guesses unchanged");
    }

    @Test
    void aWrongBuildIsCalledWrongEverywhereAndNeverFaster() throws IOException {
        Row wrong = row("a", 58, 58, 58).with(Findings.NONE.withWrong("on \"RR R\", expected 1 but got -1"));
        Results results = against(0.2, wrong, Samples.timed(Samples.earlier("a"), 100, 100, 100));
        Samples.store(results, folder);

        assertThat(results.status()).isEqualTo(1);
        assertThat(text(results))
                .contains("a: wrong, on \"RR R\"")
                .containsPattern(" 1 +wrong +WRONG\n")
                .doesNotContain("faster");
        assertThat(Samples.printed(Format.CSV, results)).contains(",WRONG,wrong,");
        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains("<tr class=bad><td>a ", "RR R")
                .doesNotContain("<p class=good>");
        assertThat(Samples.json(folder.resolve("run.json"))
                        .at("/gate/0/verdict")
                        .asText())
                .isEqualTo("wrong");
        assertThat(Samples.json(folder.resolve("results.json")).findValuesAsText("flaw"))
                .containsExactly("WRONG");
    }

    @Test
    void aSolverThatRemembersBoardsIsNotCalledFaster() {
        Row cached = row("a", 60, 60, 60).with(Findings.NONE.withRecall(2.2));
        Results results = against(0.2, cached, Samples.timed(Samples.earlier("a"), 100, 100, 100));

        assertThat(text(results))
                .contains("a: inconclusive, it remembers boards")
                .doesNotContain("faster");
        assertThat(results.status()).isEqualTo(3);
    }

    @Test
    void aBusyRunHasOneTimeInEveryFileAndNeedsNoRunFileToBeABaseline() throws IOException {
        Results busy = Samples.results(race(Samples.onMachine(Samples.entrant("a"), 1, 3, 162, 163, 164)));
        JsonNode entry = Samples.json(Samples.store(busy, folder).resolve("results.json"))
                .get(0);

        assertThat(text(busy)).contains("163 ns");
        assertThat(Samples.printed(Format.CSV, busy)).contains(",163.0,");
        assertThat(folder.resolve("report.html")).content(UTF_8).contains("163 ns");
        assertThat(Samples.json(folder.resolve("run.json"))
                        .at("/rows/0/nanos/value")
                        .asDouble())
                .isEqualTo(163);
        assertThat(entry.at("/primaryMetric/score").asDouble()).isCloseTo(163, within(1e-6));
        assertThat(entry.at("/secondaryMetrics/raw/score").asDouble()).isCloseTo(489, within(1e-6));

        Files.delete(folder.resolve("run.json"));
        Comparison quiet = gated(StoredRun.read(folder), race(row("a", 162, 163, 164)))
                .comparisons()
                .get(0);
        assertThat(quiet.outcome()).isEqualTo(Comparison.Outcome.SAME);
        assertThat(quiet.ratio().orElseThrow().value()).isCloseTo(1, within(1e-6));
    }

    @Test
    void aBaselineThatHadMoreBoardsThanFitTodayIsNotTakenForTheSame() throws IOException {
        StoredRun baseline = stored(row("a", 100, 100));
        IntFunction<Integer> statusAt = nanos -> gated(
                        baseline,
                        race(Samples.entrant("a").with(new Fork(1, 0, nanos, 1, Map.of(), Samples.jmh(nanos)), 8)))
                .status();

        assertThat(statusAt.apply(100)).isEqualTo(3);
        assertThat(statusAt.apply(1_000_000)).isEqualTo(1);
    }

    @Test
    void onlyAnotherMachineGetsAWarning() throws IOException {
        Environment here = Samples.HERE;
        Environment there = new Environment(here.date(), here.jdk(), "abacus", 1, here.os(), here.flags(), 1, "");
        assertThat(stored(row("a", 1)).differences(here)).isEmpty();
        assertThat(stored(row("a", 1)).differences(there))
                .singleElement()
                .asString()
                .contains("machine", "abacus");
    }

    /** The files are what users have stored, and must never be edited. */
    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void whatAReleaseStoredStillOpens(String release) throws IOException {
        StoredRun stored = StoredRun.read(Path.of("src/test/resources/release-" + release));

        assertThat(gated(stored, asStored(release, 20_000)).status()).isEqualTo(1);
        assertThat(gated(stored, asStored(release, 3000)).status()).isZero();
        assertThat(stored.differences(new Environment("", "", "", 0, "", List.of(), 2, "")))
                .anyMatch(warning -> warning.contains("seed was 1,"));
    }

    @Test
    void aRawFigureIsComparedWithARawFigureAndShowsNoGain() throws IOException {
        Path alone =
                Files.copy(Path.of("src/test/resources/release-1.1.0/results.json"), folder.resolve("results.json"));
        double raw = Samples.json(alone).at("/0/primaryMetric/score").asDouble();
        StoredRun stored = StoredRun.read(alone);
        Row asBusy = Samples.onMachine(Samples.entrant("bounded"), 1, 4, raw / 4, raw / 4, raw / 4);

        assertThat(gated(stored, race(asBusy))
                        .comparisons()
                        .get(0)
                        .ratio()
                        .orElseThrow()
                        .value())
                .isCloseTo(1, within(1e-6));
        assertThat(text(gated(stored, race(row("bounded", 100, 100, 100))))).doesNotContain("Faster");
        assertThat(stored.differences(Samples.HERE)).anyMatch(note -> note.contains("only JMH's raw figures"));
    }

    /** Returns a race on the boards and the machine that a release's files name. */
    private static Race asStored(String release, double nanos) throws IOException {
        JsonNode row = Samples.json(Path.of("src/test/resources/release-" + release, "run.json"))
                .at("/rows/0");
        double yardstick = row.at("/forks/0/yardstick").asDouble(1);
        return race(
                row.path("digest").asText(),
                Samples.onMachine(Samples.entrant("bounded"), yardstick, 1, nanos, nanos + 10, nanos + 20));
    }
}
