package org.puzzlebox.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlebox.benchmarks.internal.report.Samples.row;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
    private static List<String> remarks(Row... rows) {
        Race race = Samples.race(1, rows);
        return race.rows().stream()
                .map(row -> race.ratio(row) + " " + race.remark(row))
                .toList();
    }

    @Test
    void aWrongOrInexactSolverNeverWins() {
        assertThat(remarks(row("right", 100, 1), row("wrong", 10, 1, true, 3), row("inexact", 20, 1, false, 0)))
                .containsExactly("0.100x WRONG", "0.200x inexact", "1.00x fastest");
        assertThat(remarks(row("wrong", 10, 1, true, 3))).containsExactly("- WRONG");
    }

    @Test
    void differencesWithinTheErrorAreTies() {
        assertThat(remarks(row("a", 100, 5), row("b", 109, 5), row("c", 111, 5)))
                .containsExactly("1.00x tie for fastest", "1.09x tie for fastest", "1.11x ");
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.500 ns", "999.4, 999 ns", "999.6, 1.00 us", "12345, 12.3 us", "5e12, '5,000 s'"})
    void timesHaveThreeDigits(double nanos, String shown) {
        assertThat(Figures.time(nanos)).isEqualTo(shown);
    }
}
