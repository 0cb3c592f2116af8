package org.puzzlebox.checker.internal.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.puzzlebox.SearchInterruptedException;

class TimeLimitTest {
    private final HandClock clock = new HandClock();
    private final TimeLimit limit = new TimeLimit(clock);

    @AfterEach
    void close() {
        limit.close();
    }

    @Test
    void anInterruptedSearchHandsOverWhatItFound() {
        Supplier<String> search = () -> {
            clock.stall(Duration.ofSeconds(2));
            throw new SearchInterruptedException("half way");
        };
        assertThatThrownBy(() -> limit.call(search, 1_000_000_000))
                .isInstanceOfSatisfying(
                        TimeLimit.Exceeded.class, e -> assertThat(e.progress()).hasMessage("half way"));
    }

    @Test
    void aTaskThatIgnoresTheInterruptIsLeftBehind() throws Exception {
        Semaphore release = new Semaphore(0);
        Supplier<String> deaf = () -> {
            while (!Uninterruptibles.tryAcquireUninterruptibly(release, Duration.ofMillis(1))) {
                clock.spend(Duration.ofSeconds(1));
            }
            return "late";
        };
        try {
            assertThatThrownBy(() -> limit.call(deaf, 1)).isInstanceOf(TimeLimit.Exceeded.class);
            assertThat(limit.call(() -> "next", 1).value()).isEqualTo("next");
        } finally {
            release.release();
        }
    }

    @Test
    void timeOnTheWallIsNotCharged() throws Exception {
        Supplier<String> starved = () -> {
            clock.waitForCore(Duration.ofHours(1));
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
            clock.spend(Duration.ofNanos(7));
            return "done";
        };
        assertThat(limit.call(starved, 8)).isEqualTo(new TimeLimit.Timed<>("done", 7));
    }

    @Test
    void theRealClockEndsBothALoopAndASleep() {
        try (TimeLimit real = new TimeLimit(new SystemClock())) {
            for (Runnable step : List.<Runnable>of(Thread::onSpinWait, LockSupport::park)) {
                Supplier<String> endless = () -> {
                    while (!Thread.currentThread().isInterrupted()) {
                        step.run();
                    }
                    return "late";
                };
                assertThatThrownBy(() -> real.call(endless, 30_000_000)).isInstanceOf(TimeLimit.Exceeded.class);
            }
        }
    }
}
