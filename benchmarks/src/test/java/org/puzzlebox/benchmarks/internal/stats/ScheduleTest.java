package org.puzzlebox.benchmarks.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs made-up races to their end, so that the intervals are tested together with the rule that stops them. */
class ScheduleTest {
    private static final int TRIALS = 2000;
    private static final double THRESHOLD = 0.05;

    private final Random random = new Random(11);
    private final Gate gate = new Gate(Optional.empty(), THRESHOLD);

    /** Forks differ in how they were compiled, and the machine's speed swings from round to round. */
    private Race runToTheEnd(Schedule schedule, double noise, Map<Row, Double> trueNanos) {
        Map<Row.Key, Row> rows = new LinkedHashMap<>();
        trueNanos.keySet().forEach(row -> rows.put(row.key(), row));
        Set<Row.Key> goingOn = rows.keySet();
        for (int round = 1; ; round++) {
            double machine = 1 + random.nextDouble();
            for (Map.Entry<Row, Double> each : trueNanos.entrySet()) {
                double nanos = each.getValue() * machine * Math.exp(noise * random.nextGaussian());
                if (goingOn.contains(each.getKey().key())) {
                    rows.compute(each.getKey().key(), (key, row) -> Samples.timed(row, nanos));
                }
            }
            if (schedule.stops().contains(round)) {
                Race race = new Race(Samples.race().boards(), List.copyOf(rows.values()), schedule);
                goingOn = schedule.goingOn(round, race, gate.judge(race));
                if (goingOn.isEmpty()) {
                    return race;
                }
            }
        }
    }

    private static List<Integer> forks(Race race) {
        return race.rows().stream()
                .map(row -> row.timing().orElseThrow().forks().size())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "quick, gate, 1, 0.03",
        "quick, gate, 1.05, 0.03",
        "quick, gate, 1.05, 0.10",
        "full, gate, 1, 0.05",
        "full, gate, 1.05, 0.03",
        "quick, race, 1, 0.03",
        "full, race, 1.02, 0.03"
    })
    void anIntervalHoldsTheTruthWhereverTheRaceStops(String effort, String question, double truth, double noise) {
        Schedule schedule = Effort.of(effort.equals("quick"), question.equals("gate"), false)
                .schedule();
        Row now = Samples.entrant("a");
        Row other = question.equals("gate") ? Samples.earlier("a") : Samples.entrant("b");
        int held = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Race race = runToTheEnd(schedule, noise, ImmutableMap.of(now, 100 * truth, other, 100.0));
            Interval ratio = race.between(
                            race.row("a").orElseThrow(),
                            race.row(other.key().solver()).orElseThrow())
                    .orElseThrow();
            held += ratio.low() <= truth && truth <= ratio.high() ? 1 : 0;
        }

        // An interval that never missed would be too wide to be of use.
        assertThat((double) held / TRIALS).isBetween(0.94, 0.995);
    }

    @Test
    void onlyACloseCallGetsMoreForks() {
        Race race = runToTheEnd(
                Effort.of(true, false, false).schedule(),
                0.05,
                ImmutableMap.of(
                        Samples.entrant("a"), 100.0, Samples.entrant("close"), 100.0, Samples.entrant("far"), 1800.0));

        assertThat(forks(race)).containsExactly(6, 6, 3);
    }

    @Test
    void aGateInASweepGetsAsManyForksAsAnyGate() {
        assertThat(Effort.of(true, true, true)).isEqualTo(Effort.of(true, true, false));
    }

    @Test
    void aGateGoesOnUntilItCanTell() {
        Row now = Samples.entrant("a");
        Row old = Samples.earlier("a");
        Schedule schedule = Effort.of(true, true, false).schedule();

        assertThat(forks(runToTheEnd(schedule, 0.05, ImmutableMap.of(now, 105.0, old, 100.0))))
                .containsOnly(24);
        assertThat(forks(runToTheEnd(schedule, 0.05, ImmutableMap.of(now, 300.0, old, 100.0))))
                .containsOnly(3);
    }
}
