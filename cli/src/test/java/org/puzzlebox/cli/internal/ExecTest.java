package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.sudoku.Sudoku;

/** Any program as a solver. */
@DisabledOnOs(OS.WINDOWS)
class ExecTest {
    @Test
    void aWrongProgramIsShownWithItsCommand() {
        Run run = Run.of("check", "zuma", "--exec", "never=awk '{ print -1 }'", "--board", "RR R");
        assertThat(run.out()).contains("never: wrong", "actual    -1", "--exec");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aProgramNeedsAName() {
        Run run = Run.of("check", "zuma", "--exec", "cat");
        assertThat(run.err()).contains("--exec takes NAME=COMMAND");
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1234341221434321, true", "1234341221434321 multiple, true", "1234341221434312, false", "none, false"})
    void anySolutionOfAGridWillDo(String line, boolean good) {
        assertThat(isGood(Sudoku.ID, "1234" + ".".repeat(12), line)).isEqualTo(good);
    }

    private static <B extends Board, A> boolean isGood(PuzzleId<B, A> id, String text, String line) {
        Catalog catalog = Catalog.load();
        B board = catalog.puzzle(id).parse(text);
        return catalog.puzzle(id).isAsGood(board, catalog.defaultSolver(id).solve(board), line);
    }

    @Test
    void qqwingIsRight() {
        LanguagesTest.need("qqwing");
        assertThat(Run.of("check", "sudoku", "--exec", "qqwing=qqwing --solve --one-line", "--cases", 200)
                        .out())
                .startsWith("qqwing: pass on 200 boards");
    }
}
