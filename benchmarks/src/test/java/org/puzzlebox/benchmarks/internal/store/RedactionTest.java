package org.puzzlebox.benchmarks.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.benchmarks.internal.stats.Samples;

class RedactionTest {
    private static Environment with(String... flags) {
        return Environment.current(
                "Some VM 17", List.of(flags), 1, "puzzlebox bench --jmh '-jvmArgs " + String.join(" ", flags) + "'");
    }

    private static Results on(Environment environment) {
        return new Results(
                environment, List.of(Samples.race(Samples.row("a", 1, 1))), List.of(), List.of(), List.of(), true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Dhttps.proxyPassword=hunter2",
                "-Dpin=hunter2 and more",
                "-javaagent:a.jar=key=hunter2",
                "-XX:OnError=mail hunter2",
                "-agentlib:x=hunter2",
                "hunter2"
            })
    void aSecretIsInNoFile(String flag, @TempDir Path folder) throws IOException {
        Samples.store(on(with("-Xmx1g", flag)), folder);

        for (String name : List.of("run.json", "results.json", "report.html")) {
            assertThat(folder.resolve(name))
                    .content(UTF_8)
                    .contains("-Xmx1g", "hidden")
                    .doesNotContain("hunter2");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xss4m",
                "-XX:+UseZGC",
                "-XX:MaxRAMPercentage=12.5",
                "-XX:UseAVX=2",
                "--add-modules=jdk.incubator.vector"
            })
    void aFlagAboutPerformanceIsKept(String flag) {
        assertThat(with(flag).flags()).containsExactly(flag);
    }

    @Test
    void aBaselineStillNoticesThatAHiddenValueDiffers(@TempDir Path folder) throws IOException {
        StoredRun stored = StoredRun.read(Samples.store(on(with("-Dmode=one")), folder));

        assertThat(stored.differences(with("-Dmode=one"))).isEmpty();
        assertThat(stored.differences(with("-Dmode=two")))
                .singleElement()
                .asString()
                .contains("JVM flags", "-Dmode=<hidden")
                .doesNotContain("two");
    }
}
