package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.cli.Main;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void aFailureShowsASmallBoardBothAnswersThePlayAndACommandThatRepeatsIt() throws IOException {
        Run run = Run.of("check", "zuma", "--solver", "whole-runs");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("whole-runs: wrong", "expected", "actual    -1", "These moves clear the row", "(empty)");

        String board = run.out().replaceFirst("(?s).* --board '(.*)'.*", "$1");
        assertThat(board).hasSizeLessThanOrEqualTo("RRWWRRBBRR WB".length());
        JsonNode again = Run.of("check", "zuma", "--solver", "whole-runs", "--board", board, "--format", "json")
                .json();
        assertThat(again.get("board").asText()).isEqualTo(board);
    }

    /** {@code CheckTest} has the mishaps that a JVM survives, and {@code MisbehavingPluginTest} has a halt. */
    @Test
    void hangingOrEndingTheJvmIsAVerdictWithItsShrunkBoard() throws IOException {
        Path file = Sources.write(folder, "Solution.java", Sources.findMinStep("""
                stall(true); return 0; }
                public int findMinStep2(String b, String h) { List<long[]> all = new ArrayList<>(); while (true) all.add(new long[1 << 29]); }
                public int findMinStep3(String b, String h) { System.exit(7); return 0;"""));
        Run run = Run.of("check", "zuma", "--plugin", file, "--board", "RR R", "--timeout", "1s", "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines())
                .allMatch(line -> line.contains("\"board\":\"R R\",\"expected\":\"-1\""))
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"timeout\"", "no answer within 1s"),
                        line -> assertThat(line).contains("\"crash\"", "out of memory"),
                        line -> assertThat(line).contains("\"crash\"", "ended the JVM with exit status 7"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCheckThatIsStoppedHasPrintedItsFinishedRowsAndNoOther() throws IOException, InterruptedException {
        Process check = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        "zuma",
                        "--board",
                        "RR R",
                        "--format",
                        "csv",
                        "--exec",
                        "a=echo 1",
                        "--exec",
                        "b=sleep 600")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader out = check.inputReader(UTF_8)) {
            assertThat(out.readLine()).startsWith("name,");
            assertThat(out.readLine()).startsWith("a,program,pass,1,");
            // Unlike the process itself, its handle leaves the streams open.
            check.toHandle().destroy();
            assertThat(out.lines()).isEmpty();
            assertThat(check.waitFor()).isNotZero();
        } finally {
            ProcessTree.end(check.toHandle());
        }
    }

    @Test
    void whatASolutionPrintsIsShownAsTextAndWhatItWritesGoesNowhere() throws IOException {
        Path file = Sources.write(folder, "Solution.java", Sources.findMinStep("""
                for (int i = 0; i < 99999; i++) System.out.println(board + (char) 27);
                try { new File("stray.txt").createNewFile(); } catch (IOException e) {}
                return 1;"""));
        assertThat(Run.of("check", "zuma", "--plugin", file, "--board", "RR R").out())
                .isEqualTo("Solution: pass on 1 board (Java " + System.getProperty("java.version")
                        + ")\n\n  On \"RR R\" it printed:\n" + "  | RR\\u001b\n".repeat(24) + "  | ...\n");
        assertThat(Run.withInput("RR R", "check", "zuma", "-", "--plugin", file).out())
                .isEqualTo("Solution: pass on 1 board (Java " + System.getProperty("java.version") + ")\n");
        assertThat(Run.of("check", "zuma", "--plugin", file, "--format", "json")
                        .json()
                        .get("printed")
                        .asText())
                .matches("(?s)[RG]\033\n.*");
        assertThat(Path.of("stray.txt")).doesNotExist();
    }

    @Test
    void aPlugInForAnotherPuzzleIsNoPass() throws IOException {
        Run run = Run.of(
                "check", "sudoku", "--plugin", Sources.write(folder, "A.java", Sources.findMinStep("return 1;")));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("no solver for sudoku");
        assertThat(run.out()).startsWith("A: error");
    }

    @Test
    void whateverWasNamedAndNeverRanHasALineAndTheRestGoOn() throws IOException {
        Sources.write(folder, "in/Broken.java", Sources.findMinStep("return b;"));
        Sources.write(folder, "in/Good.java", Sources.findMinStep("return 1;"));

        Sources.write(
                folder,
                "in/Shy.java",
                Sources.zumaSolver("shy", "return null;", "public boolean accepts(ZumaBoard b) { return false; }"));
        Run run = Run.of(
                "check",
                "zuma",
                "--plugin",
                folder.resolve("in"),
                "--plugin",
                "typo.jar",
                "--board",
                "RR R",
                "--format",
                "json");
        assertThat(run.out()
                        .lines()
                        .map(line -> line.replaceFirst(".*\"solver\":\"(\\w+)\",\"verdict\":\"(\\w+).*", "$1 $2")))
                .containsExactlyInAnyOrder("typo error", "Broken error", "shy error", "Good pass");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void movesAreReplayedAndNumberedVariantsAreCheckedButPrivateHelpersAreNot() throws IOException {
        Path illegal = Sources.write(
                folder,
                "Mine.java",
                Sources.zumaSolver("mine", "return new Outcome.Cleared(List.of(new Move('B', 0)));"));
        Path file = Sources.write(folder, "S.java", """
                class S { public int findMinStep(String b, String h) { return 1; }
                public int findMinStep2(String b, String h) { return 2; }
                private int findMinStep3(String b, String h) { return 3; } }""");
        assertThat(Run.of("check", "zuma", "--plugin", file, "--plugin", illegal, "--board", "RR R")
                        .out())
                .contains("S: pass", "S#2: wrong", "mine: wrong")
                .doesNotContain("S#3");
    }

    @Test
    void anAnswerThatNothingCanJudgeIsIncomplete() {
        Run beyond = Run.of("check", "zuma", "--solver", "bounded", "--board", "RRBB".repeat(9) + " RRRBBBRB");
        assertThat(beyond.out()).startsWith("bounded: incomplete");
        assertThat(beyond.status()).isEqualTo(3);
    }

    @Test
    void withoutPlugInsEveryExactSolverIsChecked() {
        assertThat(Run.of("check", "zuma", "--cases", 5).out())
                .matches("bounded(: pass on 5 boards, up to \\d+ balls, .*\n)memoized\\1plain\\1");
    }
}
