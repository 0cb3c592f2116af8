package org.puzzlebox.benchmarks.internal.report;

import org.puzzlebox.benchmarks.internal.store.Environment;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.benchmarks.internal.store.StoredRun;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlebox.benchmarks.internal.stats.Samples.race;
import static org.puzzlebox.benchmarks.internal.stats.Samples.row;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;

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
                race(Samples.onSlowerMachine("a", yardstick, nanos - spread, nanos, nanos + spread)));
        assertThat(results.status()).isEqualTo(status);
        assertThat(Format.TEXT.of(results).contains("No row is slower")).isEqualTo(status == 0);
        JsonNode run = new ObjectMapper()
                .readTree(Samples.store(results, folder).resolve("run.json").toFile());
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
        assertThat(Format.TEXT.of(results))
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
        Results results = gated(stored(row("a", 100, 100)), race(1, "other", row("a", 100, 100)));
        assertThat(Format.TEXT.of(results)).contains("other boards under this name");
        assertThat(results.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"110, 0.05, 'slower, 1.10x', 1", "110, 0.2, same, 0", "90, 0.05, 'faster, 0.900x', 0"})
    void anEarlierBuildIsComparedHeatByHeat(double nanos, double threshold, String verdict, int status) {
        Row old = row("a-2", 100, 200, 300);
        old = new Row(
                old.key(),
                new Row.Entrant("a", "old.jar", true, true, "a", ""),
                old.status(),
                "",
                old.findings(),
                old.timing());
        Results results = Samples.results(
                new Gate(Optional.empty(), threshold), race(row("a", nanos, 2 * nanos, 3 * nanos), old));
        assertThat(Format.TEXT.of(results)).contains("a (a.jar)", "a-2 (old.jar)", "zuma / default / a: " + verdict);
        assertThat(results.status()).isEqualTo(status);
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

    /** These files are what users have stored, and must never be edited. */
    @Test
    void whatRelease1StoredStillOpens() {
        StoredRun stored = StoredRun.read(Path.of("src/test/resources/format-1"));
        assertThat(gated(stored, race(row("bounded", 8000, 8010, 8020))).status())
                .isEqualTo(1);
        assertThat(gated(stored, race(row("bounded", 4000, 4010, 4020))).status())
                .isZero();
        assertThat(stored.differences(new Environment("", "", "", 0, "", List.of(), 2, "")))
                .anyMatch(warning -> warning.contains("seed was 1,"))
                .anyMatch(note -> note.contains("can't be allowed for"));
    }
}
