package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaTest extends SolutionFixture {
    private static final String METHOD = "public int findMinStep(String board, String hand) { return 42; }";

    private static String withBody(String body) {
        return "class Solution {\npublic int findMinStep(String board, String hand) {\n" + body + "\n}\n}\n";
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
                withBody("Map<String, Pair<Integer, Integer>> m = new HashMap<>(Map.of(\"\", new Pair<>(40, 2)));"
                        + " return m.get(\"\").getKey() + m.get(\"\").getValue();"),
                "class Solution { int calls = 41; int findMinStep(String board, String hand) { return ++calls; } }");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aSolutionLoadsAsPeopleKeepIt(String source) throws IOException {
        assertThat(answers("488. Zuma 'Game'.java", source)).isEqualTo("42");
    }

    @Test
    void aHelperInThePackageIsFoundWhateverItsCommentsAreWrittenIn() throws IOException {
        Files.writeString(
                write("p/Helper.java", ""),
                "package p; /* \u00D7\u00E6 */ class Helper { static int one() { return 1; } }",
                ISO_8859_1);
        assertThat(answers("p/Solution.java", "package p; " + withBody("return Helper.one();")))
                .isEqualTo("1");
    }

    @Test
    void aVerdictNamesTheJdk() throws IOException {
        assertThat(only("a.java", METHOD).toolchain().version())
                .isEqualTo("Java " + System.getProperty("java.version"));
    }

    @Test
    void aCompileErrorHasTheUsersOwnLine() {
        assertThatThrownBy(() -> build("Broken.java", withBody("int a = 1;\nreturn b + new Solution().getFirst();")))
                .hasMessageContainingAll("Broken.java:4: error: cannot find symbol", "return b +")
                .hasMessageNotContaining("newer JDK");
    }

    @ParameterizedTest
    @EnabledForJreRange(max = JRE.JAVA_20)
    @ValueSource(
            strings = {
                "new ArrayList<String>().addLast(hand); return 0;",
                "return Math.clamp(5, 0, 1);",
                "SequencedMap<String, String> map; return 0;",
                "return switch ((Object) hand) { case String s -> 1; default -> 0; };"
            })
    void whatOnlyANewerJdkCompilesSaysSo(String body) {
        assertThatThrownBy(() -> build("a.java", withBody(body)))
                .isInstanceOf(BuildException.class)
                .hasMessageContaining("Install JDK 21 or later");
    }
}
