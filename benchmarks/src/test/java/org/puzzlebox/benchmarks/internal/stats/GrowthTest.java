package org.puzzlebox.benchmarks.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private static Optional<Growth> of(int from, int to, IntToDoubleFunction cost) {
        SortedMap<Integer, Double> costs = new TreeMap<>();
        IntStream.rangeClosed(from, to).forEach(n -> costs.put(n, cost.applyAsDouble(n) * (n % 2 == 0 ? 1.03 : 0.97)));
        return Growth.of(costs);
    }

    @Test
    void aLawThatFitsIsNamedWithItsRate() {
        Growth exponential = of(0, 5, n -> Math.pow(6, n)).orElseThrow();
        Growth power = of(2, 12, n -> 7.0 * n * n).orElseThrow();

        assertThat(exponential.law()).isEqualTo(Growth.Law.EXPONENTIAL);
        assertThat(exponential.rate()).isCloseTo(6, within(0.1));
        assertThat(power.law()).isEqualTo(Growth.Law.POWER);
        assertThat(power.rate()).isCloseTo(2, within(0.05));
        assertThat(of(1, 5, n -> 40).orElseThrow().law()).isEqualTo(Growth.Law.LEVEL);
    }

    @Test
    void nothingIsSaidOfAPoorFitOrOfFewPoints() {
        assertThat(of(1, 6, n -> n <= 3 ? 10 : 1000)).isEmpty();
        assertThat(of(1, 7, n -> 100 - 10.0 * (n - 4) * (n - 4))).isEmpty();
        assertThat(of(1, 3, n -> Math.pow(6, n))).isEmpty();
    }
}
