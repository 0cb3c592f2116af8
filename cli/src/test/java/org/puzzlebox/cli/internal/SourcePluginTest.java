package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SourcePluginTest {
    private static final String METHOD = "public int findMinStep(String board, String hand) { return 42; }";

    @TempDir
    Path folder;

    private Run solve(String name, String source) throws IOException {
        return Run.of(
                "solve", "zuma", "--board", "RR R", "--board", "RR B", "--plugin", Sources.write(folder, name, source));
    }

    static Stream<String> shapes() {
        return Stream.of(
                METHOD,
                "Backtracking\uFF0C with a memo\n\npublic class Solution { " + METHOD + " }",
                "1class Solution {\n2    " + METHOD + "\n3}",
                "package a.b;\r\n// \u7956\u739B\r\npublic class Anything {\r\n" + METHOD + "}",
                "public class _488 { public static class Solution1 { " + METHOD + " } }",
                "public class Zuma { class Solution { private " + METHOD.substring(7) + " } }",
                "class Solution { static " + METHOD + " }",
                "# Zuma\nSome words.\n```java\nclass Solution { " + METHOD + " }\n```\n```python\nclass Solution:\n```",
                "\uFEFFclass Solution {\u00A0" + METHOD + " }",
                "import my.utils.Printer;\n@Tag(1) class Solution { " + METHOD
                        + " public static void main(String[] a) { Printer.print(); } }",
                Sources.findMinStep(
                        "Map<String, Pair<Integer, Integer>> m = new HashMap<>(Map.of(\"\", new Pair<>(40, 2)));"
                                + " return m.get(\"\").getKey() + m.get(\"\").getValue();"),
                "class Solution { int calls = 41; int findMinStep(String board, String hand) { return ++calls; } }");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSolutionLoadsAsPeopleKeepIt(String source) throws IOException {
        assertThat(solve("488. Zuma \"Game\".java", source)).isEqualTo(new Run(0, "42\n42\n", ""));
    }

    @Test
    void aSolutionChangesOnlyItsOwnCopyAndWhatItDoesNotGiveIsNull() throws IOException {
        Path file = Sources.write(folder, "723.java", Sources.right("RightCandy"));
        assertThat(Run.of("solve", "candy-crush", "--board", "[[1,1,1]]", "--format", "json", "--plugin", file)
                        .out())
                .isEqualTo(
                        "{\"board\":\"[[1,1,1]]\",\"solver\":\"723\",\"result\":[[0,0,0]],\"rounds\":null,\"removed\":null}\n");
    }

    @Test
    void twoFilesOfOneNameBothLoadAndNeitherIsTheDefault() throws IOException {
        Path first = Sources.write(folder, "a/Solution.java", Sources.findMinStep("return 1;"));
        Path second = Sources.write(folder, "b/Solution.java", Sources.findMinStep("return 2;"));
        assertThat(Run.of(
                                "solve",
                                "zuma",
                                "--board",
                                "R R",
                                "--plugin",
                                first,
                                "--plugin",
                                second,
                                "--solver",
                                "b/Solution")
                        .out())
                .isEqualTo("2\n");
        assertThat(Run.of("list", "--plugin", first).out())
                .containsPattern("Solution .* LeetCode solution")
                .containsPattern("bounded .* default");
    }

    @Test
    void aCompileErrorHasTheUsersOwnLine() throws IOException {
        Run run = solve("Broken.java", Sources.findMinStep("int a = 1;\nreturn b;"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Broken.java:4: error: cannot find symbol", "return b;");
    }

    @Test
    void aFileWithNoSolutionIsToldWhatIsLookedFor() throws IOException {
        assertThat(solve("Other.java", "class Other {}").err())
                .contains(
                        "int findMinStep(String, String)",
                        "int[][] candyCrush(int[][])",
                        "boolean isValidSudoku(char[][])",
                        "void solveSudoku(char[][])");
    }

    @Test
    void aSolverThatThrowsLosesOnlyThatBoard() throws IOException {
        Run run = solve(
                "Mine.java",
                Sources.zumaSolver(
                        "mine", "if (board.hand().equals(\"R\")) throw new Error(\"no\"); return right.solve(board);"));
        assertThat(run.out()).isEqualTo("error\n-1\n");
        assertThat(run.err()).contains("mine failed", "Mine.java:7");
        assertThat(run.status()).isEqualTo(1);
    }
}
