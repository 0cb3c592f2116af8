package org.puzzlebox.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;
import org.puzzlebox.benchmarks.internal.store.Results;

class FormatTest {
    private static final String NAME = "=1+1,\"|<b>*x*";
    private static final Results RESULTS =
            Samples.results(Samples.race(Samples.row(NAME, 100, 100), Samples.row("slow", 2500, 2500)));

    @Test
    void markdownIsATableInWhichNamesStayText() {
        assertThat(Samples.printed(Format.MARKDOWN, RESULTS)).isEqualTo("""
                ### zuma / default (rows; 1,024 boards)

                | solver | time/board | error | ratio | allocated | wrong |  |
                |---|--:|--:|--:|--:|--:|---|
                | =1+1,"\\|\\<b\\>\\*x\\* | 100 ns | 0.0% | 1.00x | 48 B | 0 | fastest |
                | slow | 2.50 us | 0.0% | 25.0x | 48 B | 0 |  |
                """);
    }

    @Test
    void csvHasPlainNumbersAndNoFormulas() throws IOException {
        var records = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Samples.printed(Format.CSV, RESULTS)))
                .getRecords();
        assertThat(records.get(0).get("solver")).isEqualTo("'" + NAME);
        assertThat(records.get(1).toMap()).containsEntry("nanos", "2500").containsEntry("ratio", "25.00");
    }

    @Test
    void aRowThatRanOutOfTimeGivesItsLowerBoundAndTheBoard() {
        Row slow = Samples.entrant("slow").tooSlow(2.5e9, "board 2 takes over 5s: \"RRWW RW\"");

        assertThat(Samples.printed(Format.TEXT, Samples.results(Samples.race(slow))))
                .contains("> 2.50 s", "too slow: board 2 takes over 5s: \"RRWW RW\"");
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.500 ns", "999.4, 999 ns", "999.6, 1.00 us", "12345, 12.3 us", "5e12, '5,000 s'"})
    void timesHaveThreeDigits(double nanos, String shown) {
        assertThat(NumberFormats.time(nanos)).isEqualTo(shown);
    }
}
