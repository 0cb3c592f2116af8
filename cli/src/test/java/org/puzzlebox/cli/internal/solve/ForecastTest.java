package org.puzzlebox.cli.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            # case,                       bytes,    chars done, millis, is long
            a long file of easy boards,   80000000, 1600000,    100,    true
            a short file of easy boards,  12000000, 1600000,    100,    false
            a file of hard boards,        4000000,  60000,      100,    true
            a slow first board,           4000000,  82,         20,     false
            a file that is nearly done,   4000000,  3900000,    2000,   false
            a pipe that has given little, 0,        1600000,    100,    false
            a pipe that has given much,   0,        20000000,   1100,   true
            a packed file,                5000000,  20000000,   1100,   true
            """)
    void callsForVectorsOnlyWhereTheRestPaysForThem(String name, long bytes, long chars, long millis, boolean isLong) {
        AtomicBoolean called = new AtomicBoolean();

        new Forecast(bytes, () -> called.set(true)).note(chars, millis * 1_000_000);

        assertThat(called.get()).as(name).isEqualTo(isLong);
    }
}
