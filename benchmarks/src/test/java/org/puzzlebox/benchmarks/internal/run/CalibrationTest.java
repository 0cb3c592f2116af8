package org.puzzlebox.benchmarks.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrationTest {
    private static final int TURNS = 32;

    @ParameterizedTest
    @CsvSource({"1024, 3", "1024, 900", "1000, 1e6", "1, 2e7", "13, 1e8", "3, 5e9"})
    void aCallTakesLongEnoughToTimeAndTheTurnsCoverEveryBoard(int boards, double nanos) {
        Calibration plan = Calibration.of(boards, nanos, TURNS, false, true);

        assertThat(boards % plan.parts()).isZero();
        assertThat(plan.callNanos()).isGreaterThan(1e5).isEqualTo(boards * nanos * plan.repeats() / plan.parts());
        assertThat(plan.turns()).isBetween(plan.parts(), TURNS);
        assertThat(IntStream.range(0, TURNS).filter(cycle -> Calibration.hasTurn(plan.turns(), cycle, TURNS)))
                .hasSize(plan.turns());
    }

    @Test
    void aSolverThatRemembersMeetsEachBoardOnce() {
        Calibration plan = Calibration.of(1024, 50_000, TURNS, false, false);

        assertThat(plan.repeats()).isOne();
        assertThat(plan.turns()).isEqualTo(plan.parts());
    }

    @Test
    void aSolverOfBatchesGetsAllBoardsInEachCall() {
        assertThat(Calibration.of(1024, 1e6, TURNS, true, true).parts()).isOne();
    }
}
