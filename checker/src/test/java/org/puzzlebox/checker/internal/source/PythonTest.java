package org.puzzlebox.checker.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.invoke.MethodType;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.checker.internal.run.MissingDependencyException;

class PythonTest extends SolutionFixture {
    /** Says that it is Python 2, and that any file has one solution. */
    private static final String PYTHON_2 = "echo 2.7.99; printf '\\036puzzlebox=1'";

    @BeforeAll
    static void needsPython() {
        need("python3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            42 ~ class Solution:\\n  def findMinStep(self, b: str, h: List[str]) -> int:\\n    print(b, end='')\\n    return 41 + len(deque(collections.Counter(b)))\\nprint(Solution().findMinStep(input(), ''))
            1 2 3 ~ import nowhere\\nclass Solution:\\n  def findMinStep(s, b, h): return 1\\n  def findMinStep2(s, b, h): return 2\\nclass Solution:\\n  def findMinStep(s, b, h): return 3\\nif __name__ == '__main__': exit(1)
            1 2 3 ~ class Solution:\\n  findMinStep = lambda s, b, h: 1\\n  def other(s, b, h): return 2\\n  findMinStep2 = other\\nfindMinStep = lambda b, h: 3\\nfindMinStep3 = Solution().other
            2 ~ def more(f): return lambda *all: f(*all) + 1\\nclass Solution:\\n  def findMinStep(s, b, h): return 1\\n  findMinStep = more(findMinStep)
            7 ~ def findMinStep(b, h): return len(json.dumps([1]) + io.StringIO('a').read()) + statistics.mean([2]) + datetime.date.min.day + (maxsize < 0)
            `` ~ def findMinStep(b, h, row, column): return 1
            """)
    void aSolutionLoadsAsPeopleKeepIt(String expected, String text) throws IOException {
        assertThat(answers("my 'file' a.py", text)).isEqualTo(expected);
    }

    @Test
    void sortedContainersNeedNoImport() throws IOException {
        write("sortedcontainers.py", "SortedDict = SortedKeyList = SortedList = SortedSet = sorted");
        assertThat(answers("a.py", "def findMinStep(b, h): return SortedList([9, 4])[0]"))
                .isEqualTo("4");
    }

    @Test
    void anAnswerMayBeLeftInTheArgumentsOrReturned() throws IOException {
        puzzle = new MethodPuzzle.Fill();
        assertThat(answers("a.py", "def fillGrid(g): g[:] = ['34', g[1]]")).isEqualTo("[[3, 4], [2, .]]");
        puzzle = new MethodPuzzle("flip", "flip", MethodType.methodType(int[][].class, int[][].class), n ->
                new Object[] {new int[][] {{1, 2000}, {-3, 4}}});
        assertThat(answers("a.py", "def flip(b): return [row[::-1] for row in b]"))
                .isEqualTo("[[2000, 1], [4, -3]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.py:3 ~ return b[99]
            returned None ~ pass
            MemoryError ~ return [0] * 10 ** 10
            NameError ~ return undefined
            make its first line #!/usr/bin/env python2 ~ return [1, 2][len(b) / 2]
            """)
    @DisabledOnOs(
            value = {OS.MAC, OS.WINDOWS},
            disabledReason = "Only Linux refuses the memory at once")
    void misbehavingIsACrashThatKeepsItsPrints(String detail, String line) throws IOException {
        assertThat(crash(only("a.py", "def findMinStep(b, h):\n  print('here')\n  " + line), 1))
                .contains(detail);
        assertThat(printed()).isEqualTo("here\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            -m pip install no_such_library ~ import no_such_library as lib\\ndef findMinStep(b, h): return lib.one()
            -m pip install no_such_library ~ from no_such_library import *\\ndef findMinStep(b, h): return one()
            -m pip install no_such_library ~ def findMinStep(b, h): import no_such_library
            Install Python 3.10 or later ~ sys.version_info = (3, 9, 0)\\ndel pairwise\\ndef findMinStep(b, h): return len(list(pairwise(b)))
            """)
    void whatTheMachineLacksIsNoCrash(String advice, String text) {
        assertThatThrownBy(() -> answers("a.py", text))
                .isInstanceOf(MissingDependencyException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.py:2: error ~ def findMinStep(b, h):\\n  return )
            a.py:3: error: inconsistent use of tabs ~ def findMinStep(b: str, h):\\n        n = 1\\n\treturn n
            a.py:2: error: Missing parentheses ~ def findMinStep(b: str, h):\\n  print b
            set PUZZLEBOX_PYTHON2 ~ def findMinStep(b, h): return sum(xrange(3))
            """)
    void whatDoesNotLoadIsAnErrorWithTheUsersLine(String message, String text) {
        choose("python2", "no-such-python");
        assertThatThrownBy(() -> build("a.py", text))
                .isInstanceOf(BuildException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            Python 3. ~ class Solution(object):\\n  def findMinStep(self, b, h): return len(b) / 2
            Python 3. ~ xrange = range\\ndef findMinStep(b, h): return sum(xrange(3))
            Python 3. ~ def findMinStep(b: str, h): return sum(xrange(3))
            Python 2.7.99 ~ def findMinStep(b, h): return sum(xrange(3))
            Python 2.7.99 ~ def findMinStep(b, h): return len(filter(None, b))
            Python 2.7.99 ~ def findMinStep(b, h): print b
            Python 2.7.99 ~ #!/usr/bin/env python2\\ndef findMinStep(b, h): return len(b) / 2
            """)
    void onlyWhatPython3CannotRunGoesToPython2(String version, String text) throws IOException {
        choose("python2", script("python2", PYTHON_2));
        assertThat(build("a.py", text).get(0).solutions().get(0).toolchain().version())
                .startsWith(version);
    }

    @Test
    void aMissingPythonIsAnErrorThatSaysWhatToInstall() {
        choose("python3", "no-such-python");
        assertThatThrownBy(() -> build("a.py", "def findMinStep(b, h): return 1"))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("Install Python 3", "PUZZLEBOX_PYTHON3");
    }
}
