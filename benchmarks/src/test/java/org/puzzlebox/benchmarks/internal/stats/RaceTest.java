package org.puzzlebox.benchmarks.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.puzzlebox.benchmarks.internal.stats.Samples.race;
import static org.puzzlebox.benchmarks.internal.stats.Samples.row;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RaceTest {
    private static List<String> remarks(Row... rows) {
        Race race = race(rows);
        return race.rows().stream().map(race::remark).toList();
    }

    @Test
    void aSolverThatIsWrongInexactOrRemembersNeverWins() {
        Row wrong = row("rare", 10, 10).with(Findings.NONE.withWrong("on x"));
        Row inexact =
                Samples.timed(Row.of(Samples.key("inexact"), new Row.Entrant("inexact", "", false, 0, "", "")), 20, 20);
        Row cached = row("cached", 30, 30).with(Findings.NONE.withRecall(1.7));
        Row unjudged = row("unjudged", 40, 40).with(Findings.NONE.withObjection("can't win: why"));

        assertThat(remarks(row("right", 100, 100), wrong, inexact, cached, unjudged))
                .containsExactly(
                        "WRONG", "inexact", "REMEMBERS boards (repeats are 1.7x as fast)", "can't win: why", "fastest");
    }

    @Test
    void noiseThatHitsBothRowsCancels() {
        Race race = race(row("a", 100, 200, 130), row("b", 110, 220, 143));

        assertThat(race.rows().stream().map(race::remark)).containsExactly("fastest", "");
        assertThat(race.errorInterval(race.rows().get(1)).error()).isLessThan(0.001);
    }

    @Test
    void aRowsErrorComesFromItsOwnForks() {
        Race race = race(row("a", 100, 100, 100), row("steady", 200, 201, 200), row("erratic", 300, 500, 400));

        assertThat(race.errorInterval(race.row("steady").orElseThrow()).error()).isLessThan(0.01);
        assertThat(race.errorInterval(race.row("erratic").orElseThrow()).error())
                .isGreaterThan(0.5);
    }

    @Test
    void aTieSaysWhetherItIsOnlyNoise() {
        assertThat(remarks(row("a", 100, 100, 100), row("b", 101, 102, 101))).containsOnly("tie for fastest");
        assertThat(remarks(row("a", 100, 100, 100), row("b", 100, 160, 120)))
                .containsOnly("tie for fastest, too noisy to tell");
        assertThat(remarks(row("a", 100), row("b", 130))).containsOnly("tie for fastest, one fork can't tell");
    }

    @Test
    void aSlowRowIsComparedOnTheBoardsThatItHad() {
        // The first 8 boards take the fast solver four times as long as its mean board.
        Row fast =
                Samples.entrant("fast").with(new Fork(1, 0, 100, 1, Map.of(8, 4.0), Samples.jmh(100)), Samples.BOARDS);
        Row slow = Samples.entrant("slow").with(new Fork(1, 0, 20_000, 1, Map.of(), Samples.jmh(20_000)), 8);
        Race race = race(slow, fast);

        assertThat(race.ratio(slow).orElseThrow().value()).isCloseTo(50, within(1e-9));
        assertThat(race.remark(slow)).isEqualTo("on the first 8 boards");
    }

    @Test
    void rowsThatDidNotTakeTurnsWithEachOtherAreComparedByTheYardstick() {
        Row early = Samples.entrant("early").with(new Fork(1, 0, 100, 1, Map.of(), Samples.jmh(100)), Samples.BOARDS);
        Row late = Samples.entrant("late").with(new Fork(1, 1, 150, 3, Map.of(), Samples.jmh(150)), Samples.BOARDS);

        assertThat(race(early, late).between(late, early).orElseThrow().value()).isCloseTo(0.5, within(1e-9));
    }
}
