package org.puzzlebox.checker.internal.run;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import jdk.jfr.Recording;

/** The Flight Recorder of a child, set to show where a solver spends its time and allocates. */
final class Recorder {
    /** Without these, a sample in compiled code is blamed on the nearest safepoint. */
    static final ImmutableList<String> OPTIONS =
            ImmutableList.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");

    private final Recording recording = new Recording();

    /** Starts to record. */
    Recorder() {
        recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(2));
        recording
                .enable("jdk.ObjectAllocationSample")
                .with("throttle", "1000/s")
                .withStackTrace();
        recording.start();
    }

    void stop(Path file) throws IOException {
        try (recording) {
            recording.stop();
            recording.dump(file);
        }
    }
}
