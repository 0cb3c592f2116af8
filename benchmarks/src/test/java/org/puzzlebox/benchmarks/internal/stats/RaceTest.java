package org.puzzlebox.benchmarks.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlebox.benchmarks.internal.stats.Samples.race;
import static org.puzzlebox.benchmarks.internal.stats.Samples.row;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
    private static List<String> remarks(Row... rows) {
        Race race = race(rows);
        return race.rows().stream().map(race::remark).toList();
    }

    private static List<Fork> forks(Row row) {
        return row.timing().orElseThrow().forks();
    }

    /** Returns a row whose forks differ in how they were compiled, on a machine whose speed swings from turn to turn. */
    private static Row noisy(String name, double nanos, int heats, Random random, long machine) {
        Random swings = new Random(machine);
        List<Fork> forks = new ArrayList<>();
        for (int heat = 0; heat < heats; heat++) {
            double compiled = nanos * Math.exp(0.04 * random.nextGaussian());
            forks.add(new Fork(
                    heat,
                    Stream.generate(() -> new Slice(
                                    compiled * (1 + swings.nextDouble()) * Math.exp(0.03 * random.nextGaussian()), 1))
                            .limit(20)
                            .toList(),
                    1));
        }
        return Samples.timed(Samples.entrant(name, true), forks);
    }

    @Test
    void aSolverThatIsWrongInexactOrRemembersNeverWins() {
        Row inexact = Samples.timed(Samples.entrant("inexact", false), forks(row("", 20, 20)));
        Row cached = Samples.timed(
                Samples.entrant("cached", true),
                forks(row("", 30, 30)).stream()
                        .map(fork -> new Fork(fork.heat(), fork.slices(), 40))
                        .toList());
        assertThat(remarks(row("right", 100, 100), row("rare", 10, 10).barred("WRONG on x", true), inexact, cached))
                .containsExactly("WRONG on x", "inexact", "REMEMBERS boards (repeats are 40x faster)", "fastest");
    }

    @Test
    void noiseThatHitsBothRowsCancels() {
        Race race = race(row("a", 100, 200, 130), row("b", 110, 220, 143));
        assertThat(race.rows().stream().map(race::remark)).containsExactly("fastest", "");
        assertThat(race.placing(race.rows().get(1)).error()).isLessThan(0.001);
    }

    @Test
    void aTieSaysWhetherItIsOnlyNoise() {
        assertThat(remarks(row("a", 100, 100, 100), row("b", 101, 102, 101))).containsOnly("tie for fastest");
        assertThat(remarks(row("a", 100, 100, 100), row("b", 100, 160, 120)))
                .containsOnly("tie for fastest, too noisy to tell");
        assertThat(remarks(row("a", 100), row("b", 130))).containsOnly("tie for fastest, one fork can't tell");
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "2, 5", "3, 2", "8, 2"})
    void anIntervalHoldsTheTrueRatioNineteenTimesInTwenty(int heats, int rows) {
        Random random = new Random(11);
        int held = 0;
        for (int trial = 0; trial < 400; trial++) {
            long machine = random.nextLong();
            Race race = race(IntStream.rangeClosed(1, rows)
                    .mapToObj(n -> noisy("s" + n, 100.0 * n, heats, random, machine))
                    .toArray(Row[]::new));
            Interval ratio = race.ratio(race.row("s2").orElseThrow()).orElseThrow();
            held += ratio.low() <= 2 && 2 <= ratio.high() ? 1 : 0;
        }
        assertThat(held).isBetween(370, 399);
    }

    @Test
    void aSolversOwnRareStallsCount() {
        List<Slice> stalling = IntStream.range(0, 20)
                .mapToObj(i -> new Slice(i == 7 ? 1000 : 90, 1))
                .toList();
        List<Slice> steady = Collections.nCopies(20, new Slice(100, 1));
        Race race = race(
                Samples.timed(
                        Samples.entrant("stalls", true), List.of(new Fork(0, stalling, 1), new Fork(1, stalling, 1))),
                Samples.timed(
                        Samples.entrant("steady", true), List.of(new Fork(0, steady, 1), new Fork(1, steady, 1))));
        assertThat(race.winner().orElseThrow().key().solver()).isEqualTo("steady");
    }

    @Test
    void onlyACloseCallGetsMoreForks() {
        Schedule effort = new Schedule(2, 2, 20);
        Race race = race(row("a", 100, 100), row("close", 103, 109), row("far", 900, 910));
        assertThat(effort.next(race, List.of())).containsOnly(Samples.key("a"), Samples.key("close"));
        assertThat(effort.next(race(row("a", 100, 100), row("b", 300, 303), row("c", 900, 910)), List.of()))
                .isEmpty();
        assertThat(new Schedule(2, 2, 2).next(race, List.of())).isEmpty();
    }
}
