package org.puzzlebox.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.puzzlebox.SearchInterruptedException;

class TimeLimitTest {
    private static final Duration SHORT = Duration.ofMillis(200);
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @Test
    void anInterruptedSearchHandsOverWhatItFound() {
        Supplier<String> search = () -> {
            while (!Thread.currentThread().isInterrupted()) {
                Thread.onSpinWait();
            }
            throw new SearchInterruptedException("half way");
        };
        try (TimeLimit clock = new TimeLimit()) {
            assertThatThrownBy(() -> clock.call(search, SHORT))
                    .isInstanceOfSatisfying(
                            TimeLimit.Exceeded.class,
                            e -> assertThat(e.progress()).hasMessage("half way"));
        }
    }

    @Test
    void aTaskThatIgnoresTheInterruptIsLeftBehind() throws TimeLimit.Exceeded {
        Semaphore release = new Semaphore(0);
        Supplier<String> deaf = () -> {
            release.acquireUninterruptibly();
            return "late";
        };
        try (TimeLimit clock = new TimeLimit()) {
            assertThatThrownBy(() -> clock.call(deaf, SHORT)).isInstanceOf(TimeLimit.Exceeded.class);
            assertThat(clock.call(() -> "next", AMPLE)).isEqualTo("next");
        } finally {
            release.release();
        }
    }
}
