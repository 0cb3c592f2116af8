package org.puzzlebox.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.w3c.dom.Document;

class SweepTableTest {
    private static Row steady(String solver, double nanos, double positions) {
        return Samples.counted(Samples.row(solver, nanos, nanos, nanos), "positions", 1, positions);
    }

    private static Results sweep() {
        Stream<Race> timed = IntStream.rangeClosed(1, 4)
                .mapToObj(hand -> Samples.step(
                        hand,
                        steady("plain", 10 * Math.pow(6, hand), Math.pow(6, hand)),
                        steady("memoized", 200.0 * hand * hand, 4)));
        Race last = Samples.step(
                5, Samples.entrant("plain").tooSlow(5e9, "board 1 takes over 5s"), steady("memoized", 5000, 4));
        return Samples.results(Stream.concat(timed, Stream.of(last)).toArray(Race[]::new));
    }

    @Test
    void aSweepIsOneTableThatSaysHowCostsGrowAndWhereTheyCross() {
        assertThat(Samples.printed(Format.TEXT, sweep())).isEqualToNormalizingWhitespace("""
                zuma by hand (balls=8; each figure is for one board)
                hand  memoized         plain            positions: memoized  positions: plain
                1     200 ns (3.33x)   60.0 ns (1.00x)  4                    6
                2     800 ns (2.22x)   360 ns (1.00x)   4                    36
                3     1.80 us (1.00x)  2.16 us (1.20x)  4                    216
                4     3.20 us (1.00x)  13.0 us (4.05x)  4                    1,296
                5     5.00 us (1.00x)  > 5.00 s         4                    -
                  memoized: its time goes as about hand^2.0; its count of positions hardly changes.
                  plain: its time grows about 6x for each step; its count of positions grows about 6x for each step.
                  memoized overtakes plain between hand=2 and hand=3.
                  plain at hand=5: too slow: board 1 takes over 5s
                """);
    }

    @Test
    void eachFigureGetsAChartThatStandsAlone(@TempDir Path folder) throws Exception {
        Path charts = Samples.store(sweep(), folder).resolve("charts");

        assertThat(charts.toFile().list())
                .containsOnly("zuma-time-by-hand.svg", "zuma-positions-by-hand.svg", "zuma-allocation-by-hand.svg");
        Document chart = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(charts.resolve("zuma-time-by-hand.svg").toFile());
        assertThat(chart.getElementsByTagName("circle").getLength()).isEqualTo(9);
        assertThat(chart.getDocumentElement().getTextContent())
                .contains("time per board (logarithmic)", "1 \u00B5s", "hand");
    }

    @Test
    void aWrongSolverOvertakesNobody() {
        Row wrong = steady("b", 10, 1).with(Findings.NONE.withWrong("on x"));
        Results results = Samples.results(
                Samples.step(1, steady("a", 100, 1), steady("b", 200, 1)), Samples.step(2, steady("a", 100, 1), wrong));

        assertThat(Samples.printed(Format.TEXT, results))
                .contains("10.0 ns (WRONG)")
                .doesNotContain("overtakes");
    }
}
