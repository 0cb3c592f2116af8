package org.puzzlebox.benchmarks.internal.report;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An axis of a chart, which puts values from {@code low} to {@code high} at the pixels from {@code start} to {@code end}. */
record Axis(double low, double high, boolean logarithmic, double start, double end) {

    /** Returns a logarithmic axis around some positive values, wide enough to hold two round numbers. */
    static Axis logarithmic(DoubleStream values, double start, double end) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double margin = Math.max(1.15, Math.sqrt(6.5 * range.getMin() / range.getMax()));
        return new Axis(range.getMin() / margin, range.getMax() * margin, true, start, end);
    }

    /** Returns a value's pixel. */
    double at(double value) {
        double share = logarithmic ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
        return start + (end - start) * Doubles.constrainToRange(share, 0, 1);
    }

    /** Returns the round values of a logarithmic axis: 1, 2 and 5 times the powers of ten, or fewer if they would crowd. */
    List<Double> ticks() {
        int decades = (int) Math.ceil(Math.log10(high / low));
        List<Double> ticks = ticks(1, 1, 2, 5);
        return ticks.size() <= mostTicks() ? ticks : ticks(1 + decades / (mostTicks() + 1), 1);
    }

    /** Labels that stand side by side need more room than those above each other, where the pixels count downwards. */
    private int mostTicks() {
        return start < end ? 5 : 7;
    }

    private List<Double> ticks(int stride, int... multiples) {
        return IntStream.iterate(
                        (int) Math.floor(Math.log10(low)), power -> power <= Math.log10(high), power -> power + stride)
                .boxed()
                .flatMap(power -> Arrays.stream(multiples).mapToObj(multiple -> multiple * Math.pow(10, power)))
                .filter(tick -> low <= tick && tick <= high)
                .toList();
    }

    /** Drops the zeros that a round figure does not need. */
    static String label(String figure) {
        return Html.micro(figure.replaceFirst("\\.0+(?=$| )|(?<=\\.\\d{0,9}[1-9])0+(?=$| )", ""));
    }
}
