package org.puzzlebox.benchmarks.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YardstickTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 12, 32, 40, 1000})
    void everyForkSpreadsAsManyTimingsOverItsTurnsAsStoredResultsHad(int turns) throws IOException {
        Yardstick yardstick = new Yardstick();

        for (int turn = 1; turn <= turns; turn++) {
            yardstick.time(turn, turns);
            assertThat(yardstick.timings()).isEqualTo((int) Math.ceil(32.0 * turn / turns));
        }

        assertThat(yardstick.meanNanos()).isPositive();
    }
}
