package org.puzzlebox.benchmarks.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoreWaitTest {

    @TempDir
    Path proc;

    private long now;
    private long waited;

    @ParameterizedTest
    @CsvSource({
        "nobody waits, 0, 900, 0, 1000",
        "each waits in turn, 100, 500, 300, 600",
        "the thread waits for the core that the helper has, 950, 900, 0, 900",
        "both wait at once, 700, 250, 700, 250",
        "the helper's time is booked late, 0, 4000, 0, 1000",
    })
    void waitsAreTakenOffButNeverTheHelpersWork(
            String story, long threadWaited, long helperRan, long helperWaited, long own) throws IOException {
        tell("thread-self", 50_000, 60_000);
        tell("7", 70_000, 80_000);
        CoreWait clock = new CoreWait(proc, () -> now);
        clock.include(7);
        clock.start();
        now += 1000;
        tell("thread-self", 50_010, 60_000 + threadWaited);
        tell("7", 70_000 + helperRan, 80_000 + helperWaited);
        clock.stop();
        assertThat(clock.ownNanos()).as(story).isEqualTo(own);
    }

    @Test
    void aSystemThatDoesNotTellExcusesNothing() throws IOException {
        CoreWait clock = new CoreWait(proc, () -> now);
        clock.include(7);
        span(clock, 1000, 400);
        assertThat(List.of(clock.ownNanos(), clock.ownShare())).containsExactly(1000L, 1.0);
    }

    @Test
    void aWaitThatIsCountedOverLeavesNoTimeOfZeroOrLess() throws IOException {
        tell("thread-self", 0, 0);
        CoreWait clock = new CoreWait(proc, () -> now);
        span(clock, 1000, 4000);

        assertThat(clock.ownNanos()).isPositive();
    }

    private void span(CoreWait clock, long nanos, long wait) throws IOException {
        clock.start();
        now += nanos;
        waited += wait;
        tell("thread-self", 0, waited);
        clock.stop();
    }

    private void tell(String whose, long ran, long wait) throws IOException {
        Files.writeString(Files.createDirectories(proc.resolve(whose)).resolve("schedstat"), ran + " " + wait + " 3\n");
    }
}
