package org.puzzlebox.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Shell;

/** Uses {@code benchmarks.jar} as someone who knows JMH would. */
class MainTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(String line) {
        Console console = new Console(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), "");
        return Main.run(Shell.words(line.replace("DIR", "'" + folder + "'")), console);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            -p puzle=zuma ~ -p puzle: the params are
            -ppuzle=zuma ~ -p puzle: the params are
            -bm avgt,thrpt ~ one mode
            -bm all -r 2s ~ one mode
            -bm ss ~ compared warm
            -opi 5 ~ always one board
            -f 0 ~ a JVM of its own
            -tg 1,1 ~ no thread groups
            -wm BULK ~ warms up alone
            -wmb x ~ warms up alone
            -f many ~ JMH's flags
            ( ~ JMH's flags
            chess ~ matches the patterns
            zuma -rff DIR/no/r.json ~ no such folder
            zuma -prof nothing ~ -prof nothing
            zuma -jvmArgs -XX:+Nonsense ~ Nonsense
            zuma -jvm DIR/java ~ java
            """)
    void aFlagThatCannotWorkIsRefusedBeforeAnythingRuns(String flags, String reason) {
        assertThat(run(flags + " --out DIR/out")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains(reason).doesNotContain("\tat ");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void patternsChooseRowsAndListsShowThem() {
        assertThat(run("zuma/default -e plain -e runs -lp")).isZero();
        assertThat(out.toString(UTF_8).lines().filter(line -> line.startsWith("zuma")))
                .containsExactly("zuma/default/bounded", "zuma/default/memoized");
        assertThat(out.toString(UTF_8)).contains("param \"solver\" = {bounded}");
    }

    /** The solver sleeps, which no machine does faster. It is inexact, so that it is spared the check of hard boards. */
    @Test
    void aSlowSolverIsTimedOnTheBoardsThatFit() throws IOException {
        Files.writeString(folder.resolve("Slow.java"), """
            import org.puzzlebox.*;
            import org.puzzlebox.zuma.*;
            public class Slow implements Solver<ZumaBoard, Outcome> {
                public PuzzleId<ZumaBoard, Outcome> puzzle() { return Zuma.ID; }
                public String name() { return "slow"; }
                public boolean isExact() { return false; }
                public Outcome solve(ZumaBoard board) {
                    try { Thread.sleep(5); } catch (InterruptedException e) { throw new IllegalStateException(e); }
                    return new org.puzzlebox.zuma.internal.bounded.BoundedSolver().solve(board);
                }
            }""");

        assertThat(run("zuma --plugin DIR/Slow.java --solver slow --quick -f 1 -wi 1 --out DIR/out"))
                .as(err.toString(UTF_8))
                .isZero();
        assertThat(out.toString(UTF_8)).containsPattern("slow .* ms .* on the first \\d+ boards?\n");
        assertThat(new ObjectMapper()
                        .readTree(folder.resolve("out/run.json").toFile())
                        .at("/rows/0/timedBoards")
                        .asInt())
                .isBetween(1, 1023);
    }

    @Test
    void flagsDoWhatJmhSays() throws IOException {
        assertThat(
                        run(
                                "valid/4x4/table -f2 -i 3 -r 20ms -bs 10 -tu h -jvmArgs -Xmx256m -prof stack -rf csv -rff DIR/r.csv -o DIR/log --out DIR/out"))
                .as(err.toString(UTF_8))
                .isZero();
        JsonNode entry = new ObjectMapper()
                .readTree(folder.resolve("out/results.json").toFile())
                .get(0);
        assertThat(Stream.of("forks", "measurementIterations", "measurementTime", "measurementBatchSize")
                        .map(field -> entry.get(field).asText()))
                .containsExactly("2", "3", "20 ms", "10");
        assertThat(entry.at("/primaryMetric/rawData")).hasSize(2);
        assertThat(entry.get("jvmArgs").toString()).contains("-Xmx256m").doesNotContain("-Xms");
        assertThat(folder.resolve("r.csv"))
                .content()
                .startsWith("\"Benchmark\"")
                .contains("hr/op");
        assertThat(folder.resolve("log")).content(UTF_8).contains("Stack profiler", "fastest");
        double nanos = new ObjectMapper()
                .readTree(folder.resolve("out/run.json").toFile())
                .at("/rows/0/nanos/value")
                .asDouble();
        assertThat(nanos)
                .isCloseTo(entry.at("/primaryMetric/score").asDouble() * 3600e9, withinPercentage(1e-6))
                .as("a tenth of a batch, less any wait for a core")
                .isLessThan(entry.at("/secondaryMetrics/raw/score").asDouble() * 3600e9 / 5);
    }
}
