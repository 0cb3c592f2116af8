package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.checker.internal.process.Executables;

/** Other languages in the commands. The checker tests each language itself. A test is skipped where its tool is missing. */
class LanguagesTest {
    @TempDir
    Path folder;

    /** CI sets this variable, and then nothing may be skipped. */
    static void need(String tool) {
        boolean found = Executables.find(tool, Path.of("")).isPresent();
        if (!found) {
            assertThat(System.getenv("PUZZLEBOX_ALL_TOOLS"))
                    .as("%s is missing", tool)
                    .isNull();
            System.err.println("Skipping a test: no " + tool + " is on the PATH.");
        }
        assumeTrue(found, "no " + tool + " is on the PATH");
    }

    private Path write(String name, String text) throws IOException {
        need("python3");
        return Sources.write(folder, name, text);
    }

    @Test
    void aLoopIsAVerdictWithItsInterpreterAndItsPrints() throws IOException {
        Path file = write("a.py", """
    import os
    def findMinStep(b, h):
      print('here')
      while not (os.path.exists('.printed') and os.path.getsize('.printed')): pass
      open('stall', 'w')
      while True: pass""");
        Run run = Run.of("check", "zuma", "--plugin", file, "--board", "RR R");
        assertThat(run.out())
                .as(run.err())
                .contains("a: timeout", "(Python 3.", "board     R R\n", "no answer", "| here");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aMissingLibraryIsOurErrorAndNoCrash() throws IOException {
        Run run = Run.of(
                "check",
                "zuma",
                "--plugin",
                write("a.py", "def findMinStep(b, h): import no_such_library"),
                "--board",
                "R R");
        assertThat(run.err()).contains("pip install no_such_library");
        assertThat(List.of(run.out(), run.status())).containsExactly("a: error, so it was not checked\n", 2);
    }

    @Test
    void aCrashThatTakesManyBoardsIsNoPass() throws IOException {
        Path file = write(
                "a.py",
                Files.readString(Path.of("../examples/class/first/solution.py"))
                        .replace("        units", "        seen.append(1 // (300 - len(seen)))\n        units")
                        .concat("seen = []\n"));
        assertThat(Run.of("check", "sudoku-valid", "--plugin", file, "--cases", 600)
                        .out())
                .contains("a: crash", "may keep state");
    }

    @Test
    void aFolderGetsOneTableAndARace() throws IOException {
        Stream.of("python3", "node").forEach(LanguagesTest::need);
        for (String file : List.of("first/solution.py", "third/solution.js")) {
            Sources.write(folder, "class/" + file, Files.readString(Path.of("../examples/class", file)));
        }
        Sources.write(
                folder, "class/=late/deep/solution.java", "class Solution { boolean isValidSudoku(char[][] b) { } }");
        Sources.write(folder, "class/README.md", "Hand in by Friday.");
        Path all = folder.resolve("class");
        Run check = Run.of("check", "sudoku-valid", "--plugin", all, "--cases", 300, "--format", "csv");
        assertThat(check.out().lines().map(line -> line.replaceFirst("^\"?([^,\"]*)\"?(,[^,]*,[^,]*).*", "$1$2")))
                .containsExactly(
                        "name,language,verdict",
                        "'=late/deep/solution,Java,error",
                        "first/solution,Python,pass",
                        "third/solution,JavaScript,wrong");
        assertThat(check.status()).isEqualTo(1);
        Run bench = Run.of(
                "bench",
                "sudoku-valid",
                "--plugin",
                all,
                "--solver",
                "third/solution",
                "--quick",
                "--timeout",
                "1h",
                "--jmh",
                "-f 1 -i 1",
                "--out",
                folder.resolve("out"));
        assertThat(bench.out())
                .as(bench.err())
                .containsPattern("third/solution .*WRONG, JavaScript")
                .contains("=late/deep/solution: error");
    }
}
