package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
    @TempDir
    Path folder;

    private Run bench(Object... more) throws IOException {
        Path boards = Files.writeString(folder.resolve("my <boards>.txt"), "RRWWRRBBRR WB\nRR R\nRB B\n");
        return Run.of(Stream.concat(
                        Stream.of("bench", "zuma", "--quick", "--input", boards, "--timeout", "3s"), Stream.of(more))
                .toArray());
    }

    @Test
    void answersAreCheckedBeforeTheyAreTimedAndEverySolverGetsARow() throws IOException {
        Sources.write(folder, "in/Wrong.java", Sources.findMinStep("return -1;"));
        Sources.write(folder, "in/Spins.java", Sources.findMinStep("while (true) {}"));
        Sources.write(folder, "in/Exits.java", Sources.findMinStep("System.exit(0); return 0;"));
        Path out = folder.resolve("out");

        Run run = bench("--plugin", folder.resolve("in"), "--solver", "Wrong,Spins,Exits,bounded", "--out", out);

        assertThat(run.out())
                .contains("zuma / my <boards>.txt")
                .containsPattern("Wrong .* 2  WRONG\n")
                .containsPattern("bounded .* 1.00x .* 0  fastest\n")
                .containsPattern("Spins .* too slow")
                .containsPattern("Exits .* crashed");
        assertThat(run.status()).isEqualTo(1);
        JsonNode results =
                new ObjectMapper().readTree(out.resolve("results.json").toFile());
        assertThat(results).hasSize(2).allSatisfy(entry -> {
            assertThat(entry.at("/params/workload").asText()).isEqualTo("my <boards>.txt");
            assertThat(entry.at("/primaryMetric/scoreUnit").asText()).isEqualTo("ns/op");
        });
        assertThat(out.resolve("report.html")).content(UTF_8).contains("my &lt;boards&gt;.txt");
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }
}
