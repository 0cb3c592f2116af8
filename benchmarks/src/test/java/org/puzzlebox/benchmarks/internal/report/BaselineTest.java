package org.puzzlebox.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlebox.benchmarks.internal.report.Samples.row;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    @TempDir
    Path folder;

    private Baseline baseline(Row... rows) throws IOException {
        return Baseline.read(Samples.store(Samples.results(Samples.race(1, rows)), folder));
    }

    @ParameterizedTest
    @CsvSource({"119, 1, +19%", "125, 1, +25% SLOWER", "125, 24, +25%", "50, 1, -50%"})
    void aRowFallsBehindOnlyBeyondTheThresholdAndBothErrors(double nanos, double error, String change)
            throws IOException {
        assertThat(baseline(row("a", 100, 2)).change(row("a", nanos, error))).isEqualTo(change);
    }

    @Test
    void aRowThatCanNoLongerBeTimedIsBehind() throws IOException {
        assertThat(baseline(row("a", 100, 2)).isBehind(Row.untimed(Samples.key("a"), true, Row.Status.TOO_SLOW, "")))
                .isTrue();
    }

    @Test
    void rowsThatAreNewOrGoneAreNamed() throws IOException {
        Results now = Samples.results(Samples.race(1, row("kept", 1, 0), row("added", 1, 0)));
        assertThat(TextReport.comparison(now, baseline(row("kept", 1, 0), row("dropped", 1, 0)), key -> true))
                .contains(
                        "No row is slower",
                        "New since the baseline:\n  zuma / default / added\n",
                        "Gone since the baseline:\n  zuma / default / dropped\n");
    }

    @Test
    void onlyAnotherMachineGetsAWarning() throws IOException {
        Environment here = Samples.HERE;
        Environment there = new Environment(here.date(), here.jdk(), "abacus", 1, here.os(), here.flags(), 1, "");
        assertThat(baseline(row("a", 1, 0)).differences(here)).isEmpty();
        assertThat(baseline(row("a", 1, 0)).differences(there))
                .singleElement()
                .asString()
                .contains("machine", "abacus");
    }

    /** These files are what users have stored, and must never be edited. */
    @Test
    void format1StillOpens() {
        Baseline stored = Baseline.read(Path.of("src/test/resources/format-1"));
        assertThat(stored.keys()).containsExactly(Samples.key("bounded"));
        assertThat(stored.isBehind(row("bounded", 1e6, 1))).isTrue();
        assertThat(stored.isBehind(row("bounded", 1e3, 1))).isFalse();
        Environment other = new Environment("", "", "", 0, "", List.of(), 2, "");
        assertThat(stored.differences(other)).anyMatch(warning -> warning.contains("seed was 1,"));
    }
}
