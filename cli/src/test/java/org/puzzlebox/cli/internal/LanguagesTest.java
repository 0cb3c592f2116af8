package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.checker.internal.process.Executables;

/** Solutions in other languages, as people keep them. Each test is skipped where its tool is missing. */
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
        need(name.endsWith(".py") ? "python3" : name.endsWith(".js") ? "node" : "g++");
        return Sources.write(folder, name, text.replace("\\n", "\n"));
    }

    /** Returns each solver's answer to a board: an unknown name lists them all. */
    private static List<String> answers(Path file) {
        Run run = Run.of("check", "zuma", "--plugin", file, "--board", "R R", "--format", "json");
        assertThat(run.out()).as(run.err()).doesNotContain("error");
        return run.out()
                .lines()
                .map(line -> line.replaceFirst(".*\"actual\":\"?([^\",}]*).*", "$1"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.py ~ 42 ~ class Solution:\\n  def findMinStep(self, b: str, h: List[str]) -> int:\\n    print(b, end='')\\n    return 41 + len(deque(collections.Counter(b)))\\nprint(Solution().findMinStep(input(), ''))
            a.py ~ 1 2 3 ~ import nowhere\\nclass Solution:\\n  def findMinStep(s, b, h): return 1\\n  def findMinStep2(s, b, h): return 2\\nclass Solution:\\n  def findMinStep(s, b, h): return 3\\nif __name__ == '__main__': exit(1)
            a.js ~ 1 2 ~ var findMinStep = function (b, h) { return one() }\\nconst one = () => 1\\nconsole.log(findMinStep())\\nconst findMinStep = (b, h) => {\\n  console.log('}'); return 2 }\\nmodule.exports = { findMinStep }
            a.js ~ 42 ~ export default class Solution {\\n  calls = 41\\n  findMinStep(b, h) { return ++this.calls }\\n}
            a.cpp ~ 1 2 3 ~ #include "gone.h"\\nclass Solution { int findMinStep(const string& b, string h) { cout << b; return 1; } };\\nstruct Solution2 {\\n int findMinStep(string b, string h) { return 2; } };\\nint n = 3;\\nint findMinStep(string b, string h) { return n; }\\nint main() { gone(); }
            a.cpp ~ 42 ~ class Solution {\\npublic:\\n int findMinStep(string b, string h) { return b.contains('R') ? 42 : 0; }\\n};
            """)
    void aSolutionLoadsAsPeopleKeepIt(String name, String expected, String text) throws IOException {
        assertThat(String.join(" ", answers(write("my \"file\" " + name, text))))
                .isEqualTo(expected);
    }

    @Test
    void notesGiveEachOfTheirSolutions() throws IOException {
        Stream.of("python3", "node", "g++").forEach(LanguagesTest::need);
        assertThat(answers(Sources.write(folder, "post.txt", """
                # \u7956\u739B, it's a classic
                class of problems: search (let us see).

                class Solution {
                public:
                    int findMinStep(string board, string hand) { return 1; }
                };
                Und in Python:
                    class Solution:
                        def findMinStep(self, board, hand):

                            return 2
                ```
                function findMinStep(board, hand) { return 3; }
                ```
                import java.util.*;
                public class Solution {
                    public int findMinStep(String board, String hand) { return 4; }
                }
                That's all.
                """))).containsExactly("1", "2", "3", "4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.py ~ crash ~ a.py:3 ~ def findMinStep(b, h):\\n  print('here')\\n  return b[99]
            a.py ~ crash ~ returned None ~ def findMinStep(b, h):\\n  print('here')
            a.py ~ crash ~ MemoryError ~ def findMinStep(b, h):\\n  print('here')\\n  return [0] * 10 ** 10
            a.py ~ timeout ~ no answer ~ def findMinStep(b, h):\\n  print('here')\\n  open('stall', 'w')\\n  while True: pass
            a.js ~ crash ~ a.js:3 ~ function findMinStep(b, h) {\\n  console.log('here')\\n  return b.x.y\\n}
            a.js ~ crash ~ exit status 0 ~ function findMinStep(b, h) { console.log('here'); process.exit(0) }
            a.cpp ~ crash ~ segmentation fault ~ int findMinStep(string b, string h) { puts("here"); return *(volatile int*) 64; }
            a.cpp ~ crash ~ b.empty() ~ int findMinStep(string b, string h) { puts("here"); assert(b.empty()); return 0; }
            """)
    void misbehavingIsAVerdictWithItsShrunkBoardAndItsPrints(String name, String verdict, String detail, String text)
            throws IOException {
        Run run = Run.of("check", "zuma", "--plugin", write(name, text), "--board", "RR R");
        assertThat(run.out()).as(run.err()).contains("a: " + verdict, "board     R R\n", detail, "| here");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.py ~ a.py:2: error ~ def findMinStep(b, h):\\n  return )
            a.js ~ a.js:2: error ~ function findMinStep(b, h) {\\n  return 1 +* 2 }
            a.cpp ~ a.cpp:3: ~ #include <vector>\\nint findMinStep(string b, string h) {\\n  return nothing; }
            a.cpp ~ a.cpp:1:16: note: to match this ~ class Solution {\\npublic:\\n int findMinStep(string b, string h) { return 1; }
            a.cpp ~ a.cpp: error: ~ int findMinStep(string b, string h, int more) { return 1; }
            a.py ~ a.py:3: error: inconsistent use of tabs ~ def findMinStep(b: str, h):\\n        n = 1\\n\treturn n
            a.py ~ a.py:2: error: Missing parentheses ~ def findMinStep(b: str, h):\\n  print b
            a.py ~ found no solution ~ def find_min_step(b, h): return 1
            """)
    void whatDoesNotLoadIsAnErrorWithTheUsersLine(String name, String message, String text) throws IOException {
        Run run = Run.of("check", "zuma", "--plugin", write(name, text));
        assertThat(run.err()).contains(message).doesNotContainPattern("puzzlebox:\\d");
        assertThat(List.of(run.out(), run.status())).containsExactly("a: error, so it was not checked\n", 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            python2 ~ Python 2 code ~ def findMinStep(b, h): return sum(xrange(3))
            python2 ~ Python 2 code ~ def findMinStep(b, h): print b
            python3 ~ Install Python 3 ~ def findMinStep(b, h): return len(b) // 2
            """)
    void aMissingToolIsAnErrorThatSaysWhatToInstall(String tool, String message, String text) throws IOException {
        Path file = write("a.py", text);
        System.setProperty("puzzlebox." + tool, "no-such-python");
        try {
            Run run = Run.of("check", "zuma", "--plugin", file);
            assertThat(run.err()).contains(message, "PUZZLEBOX_" + Ascii.toUpperCase(tool));
            assertThat(run.status()).isEqualTo(2);
        } finally {
            System.clearProperty("puzzlebox." + tool);
        }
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
    void anAnswerMayBeLeftInTheArgumentsOrReturned() throws IOException {
        Path file = write(
                "a.py",
                "def solveSudoku(b):\n  b[:] = ['123456789'] * 9\ndef candyCrush(b):\n  return [row[::-1] for row in b]");
        assertThat(Run.of("solve", "sudoku", "--plugin", file, "--board", ".".repeat(81))
                        .out())
                .isEqualTo("123456789".repeat(9) + "\n");
        assertThat(Run.of("solve", "candy-crush", "--plugin", file, "--board", "[[1,2000],[3,4]]")
                        .out())
                .isEqualTo("[[2000,1],[4,3]]\n");
    }

    @Test
    void aFolderGetsOneTableAndARace() throws IOException {
        Stream.of("python3", "node", "g++").forEach(LanguagesTest::need);
        for (String file : List.of("first/solution.py", "second/solution.cpp", "third/solution.js")) {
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
                        "second/solution,C++,pass",
                        "third/solution,JavaScript,wrong");
        assertThat(check.status()).isEqualTo(1);
        Run bench = Run.of(
                "bench",
                "sudoku-valid",
                "--plugin",
                all,
                "--solver",
                "second/solution,third/solution",
                "--quick",
                "--timeout",
                "1h",
                "--jmh",
                "-f 1 -i 1",
                "--out",
                folder.resolve("out"));
        assertThat(bench.out())
                .as(bench.err())
                .containsPattern("second/solution .*fastest, C\\+\\+, .* -O2")
                .containsPattern("third/solution .*WRONG, JavaScript")
                .contains("=late/deep/solution: error");
    }
}
