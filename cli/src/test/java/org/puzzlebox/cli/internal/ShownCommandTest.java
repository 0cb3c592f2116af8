package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The test of the manual forgives what varies, and nothing else. */
class ShownCommandTest {
    private static final ShownCommand RACE = new ShownCommand("./puzzlebox bench zuma --quick", """
            zuma / default (512 boards)
              solver   time/board  error  ratio
              bounded      1.2 µs    ±3%  fastest
              plain       3.41 ms   ±12%  2,840x
            An Example CPU, 2 cores, JDK 17.0.15
            """);

    private static final String ANOTHER_RUN = """
            zuma / default (512 boards)
              solver  time/board  error  ratio
              plain   980 ns  ±1%  fastest
              bounded   2 s  ±40%  tied
            The machine was busy.
            """;

    private static void assertRefuses(ShownCommand command, int status, String out) {
        assertThatThrownBy(() -> command.assertMatches(new Run(status, out, "")))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void aRaceMayHaveOtherFiguresAndAnotherOrderButNotOtherRowsOrColumns() {
        RACE.assertMatches(new Run(0, ANOTHER_RUN, ""));
        assertRefuses(RACE, 0, ANOTHER_RUN.replace("plain", "memoized"));
        assertRefuses(RACE, 0, ANOTHER_RUN.replace("ratio", "speed"));
        assertRefuses(RACE, 0, ANOTHER_RUN.replace("512", "256"));
        assertRefuses(RACE, 1, ANOTHER_RUN);
    }

    @Test
    void anyOtherCommandPrintsJustWhatIsShownButForTimesAndAlignment() {
        ShownCommand check = new ShownCommand("./puzzlebox check zuma", "a: pass on 8 9×9 boards in 1.5 s\nb: pass\n");
        check.assertMatches(new Run(0, "a:   pass on 8 9×9 boards in 20 ms\n  b: pass\n", ""));
        assertRefuses(check, 0, "a: pass on 9 9×9 boards in 1.5 s\nb: pass\n");
        assertRefuses(check, 0, "a: pass on 8 4×9 boards in 1.5 s\nb: pass\n");
        assertRefuses(check, 0, "b: pass\na: pass on 8 9×9 boards in 1.5 s\n");
        assertRefuses(check, 0, check.shown() + "c: pass\n");
    }

    @Test
    void threeDotsCutTheOutputButABoardsBlanksDoNot() {
        new ShownCommand("list", "first\n...\nlast\n").assertMatches(new Run(0, "first\na\nb\nlast\n", ""));
        assertRefuses(new ShownCommand("generate", "1...2\n"), 0, "13452\n");
    }

    @Test
    void aBlueBallIsNoSizeInBytes() {
        assertRefuses(new ShownCommand("solve", "W at 9, B at 6\n"), 0, "W at 8, B at 6\n");
    }

    @Test
    void aVerdictInJsonHasItsExitStatus() {
        ShownCommand check = new ShownCommand("check", "{\"verdict\":\"wrong\"}\n");
        check.assertMatches(new Run(1, check.shown(), ""));
        assertRefuses(check, 0, check.shown());
    }

    @Test
    void aCommandGoesOnAfterABackslash() {
        assertThat(ShownCommand.parse("$ echo \\\n  1\n1\n$ true\n"))
                .containsExactly(new ShownCommand("echo \\\n  1", "1\n"), new ShownCommand("true", ""));
    }
}
