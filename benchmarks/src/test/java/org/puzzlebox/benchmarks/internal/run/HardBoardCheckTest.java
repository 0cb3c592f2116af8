package org.puzzlebox.benchmarks.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;
import org.puzzlebox.checker.internal.check.CheckReport;

class HardBoardCheckTest {
    @Test
    void aSolverWhoseCheckNeverRanCannotWin() {
        Row row = Samples.row("a", 100, 100, 100);

        assertThat(row.canWin()).isTrue();
        assertThat(HardBoardCheck.with(CheckReport.error("it took no board"), row)
                        .canWin())
                .isFalse();
    }
}
