package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any program as a solver. */
@DisabledOnOs(OS.WINDOWS)
class ExecTest {
    @Test
    void aProgramThatNeverFlushesIsCheckedAndAnswers() {
        String last = "late=awk '{ all = all \"-1\\n\" } END { printf \"%s\", all }'";
        assertThat(Run.of("solve", "zuma", "--exec", last, "--board", "R R", "--board", "B B")
                        .out())
                .isEqualTo("-1\n-1\n");
        Run run = Run.of("check", "zuma", "--exec", last);
        assertThat(run.out()).contains("late: wrong", "actual    -1", "--exec");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            x=true ~ 1 ~ gave no answer, and ended with exit status 0
            x=yes ~ 1 ~ wrote more than 1 line for 1 board
            x=echo $(id) ~ 1 ~ actual    $(id)
            x=no-such-program ~ 2 ~ found no program "no-such-program" on the PATH
            cat ~ 2 ~ --exec takes NAME=COMMAND
            """)
    void aProgramThatFailsIsToldHow(String command, int status, String message) {
        Run run = Run.of("check", "zuma", "--exec", command, "--board", "R R");
        assertThat(run.out() + run.err()).contains(message);
        assertThat(run.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"1234341221434321, pass", "1234341221434321 multiple, pass", "1234341221434312, wrong", "none, wrong"})
    void anySolutionOfAGridWillDo(String line, String verdict) {
        Run run = Run.of("check", "sudoku", "--exec", "x=echo " + line, "--board", "1234" + ".".repeat(12));
        // Such a grid is beyond what is promised, so a wrong answer to it is left out, and is no pass.
        assertThat(run.out()).startsWith("x: " + (verdict.equals("pass") ? "pass" : "error"));
    }

    @Test
    void qqwingIsRight() {
        LanguagesTest.need("qqwing");
        assertThat(Run.of("check", "sudoku", "--exec", "qqwing=qqwing --solve --one-line", "--cases", 200)
                        .out())
                .startsWith("qqwing: pass on 200 boards");
    }
}
