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
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    private static final String BRIEF = "-f 1 -wi 1 -i 2 -v SILENT";

    @TempDir
    Path folder;

    private Run bench(Object... more) {
        return Run.of(Stream.concat(
                        Stream.of("bench", "--quick", "--jmh", BRIEF, "--out", folder.resolve("out")), Stream.of(more))
                .toArray());
    }

    private JsonNode stored(String file) throws IOException {
        return new ObjectMapper().readTree(folder.resolve("out").resolve(file).toFile());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void everySolverGetsARowAndOnlyOneThatIsRightAndForgetsCanWin() throws IOException {
        Path plugin = Sources.write(
                folder,
                "Twice.java",
                Sources.twice(
                        "Wrong { int of(int n) { return 4; } }",
                        "Rare { int of(int n) { return 2 * Math.abs(n); } }",
                        "Spins { int of(int n) { stall(true); return 0; } }",
                        "Exits { int of(int n) { System.exit(0); return 0; } }",
                        "Halts { static { Runtime.getRuntime().halt(0); } }",
                        "Cached { static Set<Integer> seen = new HashSet<>(); int of(int n) throws Exception { if (seen.add(n)) Thread.sleep(20); return 2 * n; } }",
                        """
                Messy { static { try { new ProcessBuilder("cat").inheritIO().start(); } catch (Exception e) {} System.out.close();
                  Thread left = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }); left.setDaemon(false); left.start(); } }"""));
        Path boards = Files.writeString(folder.resolve("my <boards>.txt"), "1\n2\n3\n");
        Run run = bench("twice", "--plugin", plugin, "--input", boards);
        assertThat(run.out())
                .contains("twice / my <boards>.txt", "Twice$Halts")
                .containsPattern("Wrong .* 2  WRONG\n")
                .containsPattern("Rare .* 1  WRONG\n")
                .contains("Rare: on \"-4\", expected \"-8\" but got \"8\"")
                .containsPattern("Cached .* 0  REMEMBERS")
                .containsPattern("Messy .* 1.00x .* 0  fastest\n")
                .containsPattern("Spins +> .* too slow: board 1 takes over .*: \"1\"")
                .containsPattern("Exits .* crashed");
        assertThat(run.status()).isEqualTo(1);
        assertThat(stored("results.json")).hasSize(4).allSatisfy(entry -> {
            assertThat(entry.at("/params/workload").asText()).isEqualTo("my <boards>.txt");
            assertThat(entry.at("/primaryMetric/scoreUnit").asText()).isEqualTo("ns/op");
        });
        assertThat(folder.resolve("out/report.html")).content(UTF_8).contains("my &lt;boards&gt;.txt");
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void aSweepRacesAtEachValueAndShowsTheCounts() throws IOException {
        Run run = bench("zuma", "--solver", "memoized", "--set", "balls=4", "--sweep", "hand=1..2");

        assertThat(run.out())
                .contains("zuma by hand (balls=4;", "positions: memoized")
                .containsPattern("\n +1 +\\d.*\n +2 +\\d");
        assertThat(stored("run.json").findValues("positions"))
                .extracting(JsonNode::asDouble)
                .hasSize(2)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(folder.resolve("out/charts/zuma-positions-by-hand.svg")).exists();
        assertThat(run.status()).isZero();
    }

    @Test
    void aPuzzleWithFewBoardsIsTimedOnMoreThanOneColdCall() throws IOException {
        Path plugin =
                Sources.write(folder, "Twice.java", Sources.twice("Plain {}").replace("9999", "8"));
        Run run = Run.of(
                "bench", "twice", "--plugin", plugin, "--quick", "--jmh", "-f 1 -wi 1", "--out", folder.resolve("out"));
        assertThat(run.err()).containsPattern("(?m)^Iteration +2:");
    }

    @Test
    void aSuiteRunsIntoOneReportAndAGateThatComparesNothingFails() throws IOException {
        Sources.write(folder, "suite/Twice.java", Sources.twice("Plain {}"));
        Sources.write(folder, "suite/old/Twice.java", Sources.twice("Plain {}"));
        Sources.write(folder, "suite/my boards.txt", "7\n");
        Path suite = Sources.write(folder, "suite/races.txt", """
                \uFEFF# two races\r
                twice --plugin Twice.java --against old/Twice.java --threshold 100000%\r
                \r
                twice --plugin Twice.java --input 'my boards.txt'  # mine\r
                """);
        Run run = bench("--suite", suite, "--format", "markdown");
        assertThat(run.out()).contains("twice / default / Plain: same", "### twice / my boards.txt", "old");
        assertThat(run.status()).isZero();
        assertThat(stored("run.json").get("rows")).hasSize(3);

        Path baseline = Files.move(folder.resolve("out"), folder.resolve("before"));
        Run blind = bench("sudoku-valid", "--solver", "table", "--workload", "4x4", "--baseline", baseline);
        assertThat(blind.out()).contains("The gate compared nothing").doesNotContain("No row is slower");
        assertThat(blind.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            zuma --solver memo ~ No solver "memo"
            zuma --wrkload default ~ Unknown option
            zuma --input missing.txt ~ missing.txt
            zuma --plugin typo.jar ~ typo.jar: no such file
            zuma --input 'open ~ not closed
            zuma --out here ~ for the whole run
            zuma --threshold 0.2 ~ is not a share
            zuma --sweep hand ~ a parameter and its values
            zuma --sweep hand=5..1 ~ from its lowest value
            zuma --sweep hand=1..999999999 ~ at most 64 values
            zuma --sweep hnd=1..2 ~ hand
            zuma --sweep hand=1..2 --set hand=3 ~ by both
            zuma --sweep hand=1..2 --workload default ~ makes its own boards
            --sweep hand=1..2 ~ exactly one PUZZLE
            """)
    void aMistakeInASuiteIsNamedByItsLineBeforeAnythingIsTimed(String line, String cause) throws IOException {
        Path suite = Sources.write(folder, "suite.txt", "zuma\n# then\n" + line + "\n");
        Run run = bench("--suite", suite);
        assertThat(run.err()).contains(suite + ":3: ", cause);
        assertThat(run.status()).isEqualTo(2);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
