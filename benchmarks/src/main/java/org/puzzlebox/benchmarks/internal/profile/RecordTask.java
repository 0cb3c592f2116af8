package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import jdk.jfr.Recording;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverTask;

/** Runs a solver under the Flight Recorder, set to show where it spends its time and allocates. */
record RecordTask(String file, Duration time) implements SolverTask<Boolean> {
    /** Without these, a sample in compiled code is blamed on the nearest safepoint. */
    static final ImmutableList<String> JVM_OPTIONS =
            ImmutableList.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");

    @Override
    public <B extends Board> Boolean run(Solver<B, ?> solver, List<B> boards) {
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(2));
            recording
                    .enable("jdk.ObjectAllocationSample")
                    .with("throttle", "1000/s")
                    .withStackTrace();
            recording.start();
            var unused = new RepeatTask(time).run(solver, boards);
            recording.stop();
            recording.dump(Path.of(file));
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
