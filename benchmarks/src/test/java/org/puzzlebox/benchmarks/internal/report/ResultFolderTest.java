package org.puzzlebox.benchmarks.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;
import org.puzzlebox.benchmarks.internal.store.Results;

class ResultFolderTest {
    private static final Results RESULTS = Samples.results(Samples.race(Samples.row("a", 100, 100)));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"report.html", "results.json", "run.json", "charts"})
    void aUsersOwnFileIsNeverReplaced(String name) throws IOException {
        Files.writeString(folder.resolve(name), "mine");

        assertThatThrownBy(() -> Samples.store(RESULTS, folder))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(name);
        assertThat(folder.toFile().list()).containsExactly(name);
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report.html", "results.json", "run.json"})
    void norIsOneThatLiesAmongOurs(String name) throws IOException {
        Files.writeString(Samples.store(RESULTS, folder).resolve(name), "mine");

        assertThatThrownBy(() -> Samples.store(RESULTS, folder)).isInstanceOf(UsageException.class);
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    @Test
    void aFinishedRunIsReplacedWithItsChartsButNotTheUsers() throws IOException {
        Samples.store(RESULTS, folder);
        Files.writeString(folder.resolve("charts/mine.svg"), "<svg/>");
        Samples.store(Samples.results(Samples.race(Samples.entrant("a").untimed(Row.Status.CRASHED, "oh"))), folder);

        assertThat(folder.resolve("charts").toFile().list()).containsExactly("mine.svg");
        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains("crashed")
                .doesNotContain("<svg");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void aFinishedRunOfAnEarlierReleaseIsOursToo(String release) throws IOException {
        for (String name : List.of("run.json", "results.json")) {
            Files.copy(Path.of("src/test/resources/release-" + release, name), folder.resolve(name));
        }

        assertThat(Samples.store(RESULTS, folder).resolve("run.json"))
                .content(UTF_8)
                .contains("a.jar");
    }

    @Test
    void theRowsOfARunThatWasStoppedAreKept() throws IOException {
        Samples.store(new Results(Samples.HERE, RESULTS.races(), List.of(), List.of(), List.of(), false), folder);

        assertThatThrownBy(() -> Samples.store(RESULTS, folder)).hasMessageContaining("not from a finished run");
    }

    @Test
    void aFolderHasOneRunAtATime() throws IOException {
        try (ResultFolder first = ResultFolder.create(Optional.of(folder))) {
            first.claimForBench();
            assertThatThrownBy(() -> Samples.store(RESULTS, folder)).hasMessageContaining("Another run is writing");
        }
        assertThat(Samples.store(RESULTS, folder).resolve("run.json")).exists();
    }
}
