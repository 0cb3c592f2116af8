package org.puzzlebox.checker.internal.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Linux can run the probe of every system. */
@EnabledOnOs(OS.LINUX)
class RunningProgramsTest {
    private final AtomicLong wall = new AtomicLong();
    private final List<Process> started = new ArrayList<>();

    private RunningPrograms watch(ProcessProbe probe, long mostBytes, String... command) throws IOException {
        assumeTrue(
                probe != ProcessProbe.PS || Executables.find("ps", Path.of("")).isPresent());
        RunningPrograms programs = new RunningPrograms(probe, wall::get);
        started.add(new ProcessBuilder(command).start());
        programs.watch(Iterables.getLast(started), mostBytes);
        return programs;
    }

    /** Takes readings, a second apart on the test's clock, until a process is in some state. */
    private RunningPrograms.State await(RunningPrograms programs, Predicate<RunningPrograms.State> wanted)
            throws InterruptedException {
        for (int reading = 0; reading < 6000; reading++) {
            wall.addAndGet(Duration.ofSeconds(1).toNanos());
            Optional<RunningPrograms.State> found =
                    programs.states().stream().filter(wanted).findFirst();
            if (found.isPresent()) {
                return found.get();
            }
            Thread.sleep(50);
        }
        throw new AssertionError("No process came into that state: " + programs.states());
    }

    @AfterEach
    void endAll() {
        started.forEach(process -> ProcessTree.end(process.toHandle()));
    }

    @ParameterizedTest
    @EnumSource
    void theCpuTimeOfAProgramBehindAScriptIsSeen(ProcessProbe probe) throws Exception {
        RunningPrograms programs = watch(probe, Long.MAX_VALUE, "sh", "-c", "(while :; do :; done); exit");
        assertThat(await(
                                programs,
                                state -> state.cpuNanos() > 0
                                        && state.pid() != started.get(0).pid())
                        .computing())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aProgramThatSleepsIsNotTakenToWaitForACore(ProcessProbe probe) throws Exception {
        RunningPrograms programs = watch(probe, Long.MAX_VALUE, "sleep", "999");
        assertThat(await(programs, state -> !state.computing()).pid())
                .isEqualTo(started.get(0).pid());
    }

    @ParameterizedTest
    @EnumSource(names = {"PROC", "PS"})
    void aProgramIsEndedForItsMemoryWhereItCannotLimitItself(ProcessProbe probe) throws Exception {
        RunningPrograms programs = watch(probe, 1, "sleep", "999");
        var unused = await(programs, state -> programs.ranOutOfMemory(started.get(0)));
        assertThat(started.get(0).waitFor()).isEqualTo(128 + 9);
    }

    @ParameterizedTest
    @CsvSource({
        "'R+     5120   1:02.50', 62500, RUNNABLE",
        "'S  5120 0:00,03', 30, ASLEEP",
        "'R 5120 01:01:02', 3662000, RUNNABLE"
    })
    void psIsReadAsEachSystemWritesIt(String line, long millis, ProcessProbe.Activity activity) throws IOException {
        assertThat(ProcessProbe.ofPs(line + "\n"))
                .isEqualTo(new ProcessProbe.Usage(millis * 1_000_000, 5120 * 1024, activity));
    }
}
