package org.puzzlebox.checker.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.run.Adapter;

/** A build takes seconds, so one file does several things, which the length of the row chooses among. */
@DisabledOnOs(OS.WINDOWS)
class CppTest extends SolutionFixture {
    private static final String MISBEHAVING = """
            int findMinStep(string b, string h) {
              puts("here");
              if (b.size() == 1) return *(volatile int*) 64;
              if (b.size() == 2) assert(b.empty());
              if (b.size() == 3) return b.at(99);
              if (b.size() == 4) return vector<int>(4)[b.size()];
              if (b.size() == 5) return INT_MAX - 4 + int(b.size());
              return __gcd(12, 18) + __lg(8);
            }""";

    @BeforeAll
    static void needsACompiler() {
        need("g++");
    }

    /** Chooses a compiler that is too old for some option. */
    private void chooseOneWithout(String option) throws IOException {
        choose(
                "cxx",
                script(
                        "old",
                        "case $* in *" + option + "*) echo 'error: unknown " + option
                                + "'; exit 1;; esac; exec g++ \"$@\""));
    }

    private String crashOn(List<Build> builds, int board) throws IOException {
        return crash(load(builds).get(0), board);
    }

    @Test
    void solutionsLoadAsPeopleKeepThemAndMayUseTheLatestStandard() throws IOException {
        assertThat(answers("my \"file\" a.cpp", """
                #include "gone.h"
                class Solution { int findMinStep(const string& b, string h) { cout << b; return 1; } };
                struct Solution2 {
                 int findMinStep(string b, string h) { return b.contains('R') ? 2 : 0; } };
                int n = 3;
                int findMinStep(string b, string h) { return n; }
                int main() { gone(); }""")).isEqualTo("1 2 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"g++", "clang++ -stdlib=libc++"})
    void theSanitizersNameTheFaultAndItsLine(String compiler) throws IOException {
        need(compiler.replaceFirst(" .*", ""));
        choose("cxx", compiler);
        mode = BuildMode.SANITIZED;
        List<Build> builds = build("a.cpp", MISBEHAVING);
        Adapter<Doubling.Count, ?> solver = load(builds).get(0);
        assertThat(solver.solve(new Doubling.Count(0))).as("GNU's helpers").hasToString("9");
        assertThat(solver.toolchain().version()).matches("(g|clang)\\+\\+ \\d+\\.\\d+.*");
        // Debian has clang's sanitizers in a package of their own.
        assumeTrue(compiler.equals("g++") || solver.toolchain().remark().equals("with sanitizers"));
        assertThat(crashOn(builds, 1)).contains("segmentation fault", "a.cpp:3");
        assertThat(crashOn(builds, 2)).contains("b.empty()", "a.cpp:4");
        assertThat(crashOn(builds, 3)).contains("threw an exception");
        assertThat(crashOn(builds, 4)).contains("AddressSanitizer: heap-buffer-overflow", "a.cpp:6");
        assertThat(crashOn(builds, 5)).contains("UndefinedBehaviorSanitizer", "integer overflow", "a.cpp:7");
        assertThat(printed()).contains("here").doesNotContain("===");
    }

    @Test
    void aRaceHasNoSanitizersAndACheckWithoutThemSaysSo() throws IOException {
        chooseOneWithout("-fsanitize");
        List<Build> fast = build("a.cpp", MISBEHAVING);
        assertThat(load(fast).get(0).toolchain().remark()).isEqualTo("-O2 -std=c++17");
        assertThat(crashOn(fast, 1)).contains("segmentation fault");
        assertThat(crashOn(fast, 2)).contains("b.empty()");
        mode = BuildMode.SANITIZED;
        assertThat(only("a.cpp", MISBEHAVING).toolchain().remark()).contains("no working sanitizers");
    }

    @Test
    void whatDoesNotCompileIsAnErrorWithTheUsersLines() throws IOException {
        chooseOneWithout("-std=c++2b");
        assertThatThrownBy(() -> build("a.cpp", """
                #include <vector>
                int findMinStep(string b, string h) {
                  return std::popcount(1u); }
                int findMinStep2(string b, string h, int more) { return 1; }"""))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("a.cpp:3:", "a.cpp: error: ", "install a newer compiler")
                .message()
                .doesNotContainPattern("puzzlebox:\\d");
        assertThatThrownBy(() ->
                        build("a.cpp", "class Solution {\npublic:\n int findMinStep(string b, string h) { return 1; }"))
                .hasMessageContaining("a.cpp:1:16: note: to match this");
    }
}
