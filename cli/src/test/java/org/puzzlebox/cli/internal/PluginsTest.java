package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plug-ins in the commands, with real child JVMs. How they are found, built and run is tested in the checker. */
class PluginsTest {
    @TempDir
    Path folder;

    @AfterEach
    void noChildIsLeft() {
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aSolverThatMisbehavesLosesOnlyThatBoard() throws IOException {
        Path file = Sources.write(folder, "Mine.java", Sources.zumaSolver("mine", """
                if (board.hand().equals("A")) throw new Error("no");
                if (board.hand().equals("B")) Runtime.getRuntime().halt(0);
                if (board.hand().equals("C")) stall(true);
                if (board.hand().equals("D")) System.out.print("note");
                return right.solve(board);"""));
        Run run = Run.withInput(
                "RR R\nRR A\nRR B\nRRWW RW\nRR C\nRR D\n",
                "solve",
                "zuma",
                "--plugin",
                file,
                "--threads",
                1,
                "--timeout",
                "1s");
        assertThat(run.out()).isEqualTo("1\nerror\nerror\n2\ntimeout\n-1\n");
        assertThat(run.err())
                .contains("<stdin>:2: mine failed", "Mine.java:7", "<stdin>:3: mine failed", "ended the JVM", "note");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void anExtraAnswerIsNeverGivenToAnotherBoard() throws IOException {
        Path file = Sources.write(folder, "Twice.java", Sources.twice("""
                Extra { public List<Integer> solveAll(List<N> boards) { return Collections.nCopies(boards.size() + 1, 0); } }"""));
        assertThat(Run.withInput(
                                "1\n4\n".repeat(40),
                                "solve",
                                "twice",
                                "--plugin",
                                file,
                                "--threads",
                                1,
                                "--format",
                                "json")
                        .out()
                        .lines())
                .hasSize(80)
                .allMatch(line -> line.endsWith("\"both\":[1,2]}") || line.endsWith("\"both\":[4,8]}"));
    }

    @Test
    void aSolverThatDoesNotLoadIsAnErrorAndNoOtherStandsIn() throws IOException {
        Path file = Sources.write(
                folder,
                "Mine.java",
                Sources.zumaSolver("mine", "return null;", "public int priority() { throw new Error(\"no\"); }"));
        Run check = Run.of("check", "zuma", "--plugin", file, "--format", "json");
        assertThat(check.json().get("verdict").asText()).isEqualTo("error");
        Run solve = Run.of("solve", "zuma", "--plugin", file, "--board", "R R");
        assertThat(solve.out()).isEmpty();
        assertThat(List.of(check, solve)).allSatisfy(run -> {
            assertThat(run.err()).contains("java.lang.Error: no");
            assertThat(run.status()).isEqualTo(2);
        });
    }

    @Test
    void whatALeetCodeSolutionDoesNotGiveIsNull() throws IOException {
        Path file = Sources.write(folder, "723.java", Sources.right("RightCandy"));
        assertThat(Run.of("solve", "candy-crush", "--board", "[[1,1,1]]", "--format", "json", "--plugin", file)
                        .out())
                .isEqualTo(
                        "{\"board\":\"[[1,1,1]]\",\"solver\":\"723\",\"result\":[[0,0,0]],\"rounds\":null,\"removed\":null}\n");
    }
}
