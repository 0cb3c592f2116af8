package org.puzzlebox.zuma.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;

class ZumaCasesTest {
    @ParameterizedTest
    @EnumSource(WeakSearch.class)
    void theSearchFoundABoardForAFaultThatItNeverRan(WeakSearch weak) {
        BoundedSolver bounded = new BoundedSolver();
        assertThat(ZumaCases.hard()
                        .anyMatch(board ->
                                weak.failsOn(board, bounded.solve(board).steps())))
                .isTrue();
    }

    @Test
    void anyLeetCodeSolutionGetsTheHardAndTheSmallBoards() {
        assertThat(Stream.concat(ZumaCases.hard(), ZumaCases.small())).allMatch(new FindMinStep()::withinLimits);
    }

    @Test
    void aMeasureOfThePlayIsOneThatNoShortestPlayAvoids() {
        assertThat(ZumaMeasures.of(new ZumaBoard("RRWWRRBBRR", "WB")))
                .containsEntry("moves", 2)
                .containsEntry("splits", 1);
        assertThat(ZumaMeasures.of(new ZumaBoard("BBWRBYBYYBBRRWWB", "BB")))
                .containsEntry("runs in a cascade", 6)
                .containsEntry("splits", 0);
    }
}
