package org.puzzlebox.benchmarks.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationTest {
    @ParameterizedTest
    @ValueSource(doubles = {3, 900, 1e6, 2e7, 5e9})
    void aCallTakesOverAMillisecondAndEveryTurnIsGiven(double passNanos) {
        Calibration pace = Calibration.of(passNanos, 32);
        assertThat(pace.repeats() * passNanos).isGreaterThan(1e6);
        assertThat(pace.suits(passNanos, 32)).isTrue();
        assertThat(IntStream.range(0, 32).filter(round -> Calibration.hasTurn(pace.turns(), round, 32)))
                .hasSize(pace.turns());
    }

    @Test
    void aBadGuessDoesNotSuit() {
        assertThat(Calibration.of(1e6, 32).suits(1e5, 32)).isFalse();
        assertThat(Calibration.of(1e6, 32).suits(1e8, 32)).isFalse();
    }
}
