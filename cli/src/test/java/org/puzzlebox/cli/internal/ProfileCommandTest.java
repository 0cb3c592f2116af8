package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
    @TempDir
    Path folder;

    /** No load makes an empty method take as long as the planted one, however often it is tried. */
    @Test
    void findsAPlantedBoardAndNamesThePlantedMethod() throws IOException {
        Path file = Sources.write(folder, "<b>Slow.java", """
                class Solution {
                    public int findMinStep(String board, String hand) { return board.equals("RRWW") ? planted() : 0; }
                    int planted() {
                        int sum = 1; for (int i = 1; i < 3_000_000; i++) sum = sum % i + i; // <script>
                        return sum;
                    }
                }""");
        String boards = Run.of("generate", "zuma", "--count", 99).out() + "RRWW R\n";
        Path out = folder.resolve("out");
        Run run = Run.withInput(boards, "profile", "zuma", "-", "--plugin", file, "--format", "json", "--out", out);
        JsonNode json = run.json();
        assertThat(json.fieldNames()).toIterable().containsExactly("solver", "boards", "nanos", "slowest", "methods");
        assertThat(json.get("nanos").fieldNames()).toIterable().containsExactly("mean", "p50", "p99", "max");
        assertThat(json.get("boards").asInt()).isEqualTo(100);
        assertThat(json.at("/slowest/0/board").asText()).isEqualTo("RRWW R");
        assertThat(json.at("/methods/0/name").asText()).isEqualTo("Solution.planted");
        assertThat(Run.of("solve", "zuma", out.resolve("slowest.txt")).out())
                .startsWith("-1\n")
                .hasLineCount(10);
        assertThat(out.resolve("recording.jfr")).isNotEmptyFile();
        assertThat(out.resolve("profile.html"))
                .content(UTF_8)
                .contains("&lt;b&gt;Slow", "// &lt;script&gt;", "bounded", "<circle")
                .doesNotContain("<script", "<b>Slow", "href=", "src=", "url(");
        assertThat(run.status()).isZero();
    }

    @Test
    void aBoardThatRunsOutOfTimeEndsTheSearchAsAFind() throws IOException {
        LanguagesTest.need("python3");
        Path file = Sources.write(
                folder, "a.py", "def findMinStep(b, h):\n  while len(b) > 2: open('stall', 'w')\n  return 0");
        Run run = Run.of(
                "profile",
                "zuma",
                "--board",
                "RR R",
                "--plugin",
                file,
                "--worst",
                "1h",
                "--out",
                folder.resolve("out"));
        assertThat(run.out())
                .as(run.err())
                .containsPattern("timeout +\\w{3,} \\w+ +found by --worst")
                .contains("only be shown for a solver on the JVM");
        assertThat(run.status()).isEqualTo(3);
    }
}
