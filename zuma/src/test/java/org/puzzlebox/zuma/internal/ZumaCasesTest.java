package org.puzzlebox.zuma.internal;

import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.zuma.ZumaBoard;
import static org.assertj.core.api.Assertions.assertThat;

class ZumaCasesTest {
    @ParameterizedTest
    @EnumSource(WeakSearch.class)
    void theSearchFoundABoardForAFaultThatItNeverRan(WeakSearch weak) {
        BoundedSolver bounded = new BoundedSolver();
        assertThat(ZumaCases.hard().anyMatch(board -> weak.failsOn(board, bounded.solve(board).steps()))).isTrue();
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
