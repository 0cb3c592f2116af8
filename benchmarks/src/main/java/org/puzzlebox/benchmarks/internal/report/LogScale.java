package org.puzzlebox.benchmarks.internal.report;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.stats.Row;

/** An axis from one power of ten to another. */
record LogScale(int low, int high) {
    /** Returns the shortest axis that holds the times, with room for the smallest to show as a bar. */
    static LogScale around(Stream<Row> rows) {
        return around(rows.filter(row -> row.timing().isPresent()).mapToDouble(Row::nanos));
    }

    static LogScale around(DoubleStream nanos) {
        var times = nanos.summaryStatistics();
        return times.getCount() == 0
                ? new LogScale(0, 1)
                : new LogScale((int) Math.floor(Math.log10(times.getMin() / 1.5)), (int)
                        Math.ceil(Math.log10(times.getMax() * 1.1)));
    }

    /** Returns where a value lies, from 0 to 1. */
    double share(double value) {
        return value <= 0 ? 0 : Math.max(0, Math.min(1, (Math.log10(value) - low) / (high - low)));
    }

    /** Returns the exponents to label: at most so many. */
    IntStream ticks(int most) {
        return IntStream.iterate(low, exponent -> exponent <= high, exponent -> exponent + (high - low) / most + 1);
    }
}
