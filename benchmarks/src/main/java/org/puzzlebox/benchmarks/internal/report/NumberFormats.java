package org.puzzlebox.benchmarks.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.puzzlebox.benchmarks.internal.stats.Interval;

/** Writes figures to three significant digits, the same in any locale. */
final class NumberFormats {
    private NumberFormats() {}

    static String number(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        return String.format(
                Locale.ROOT, "%,." + Math.max(0, rounded.scale() - rounded.precision() + 3) + "f", rounded);
    }

    static String time(double nanos) {
        return nanos < 999.5
                ? number(nanos) + " ns"
                : nanos < 999.5e3
                        ? number(nanos / 1e3) + " us"
                        : nanos < 999.5e6 ? number(nanos / 1e6) + " ms" : number(nanos / 1e9) + " s";
    }

    /** Writes a mean count, or a dash for NaN. A count is exact, so it keeps all digits before the point. */
    static String count(double mean) {
        if (Double.isNaN(mean)) {
            return "-";
        }
        return mean >= 100 || mean == Math.rint(mean) ? String.format(Locale.ROOT, "%,.0f", mean) : number(mean);
    }

    /** Writes a factor of at least 1 with two digits of what it adds. */
    static String factor(double factor) {
        return BigDecimal.valueOf(factor - 1)
                .round(new MathContext(2))
                .add(BigDecimal.ONE)
                .round(new MathContext(factor < 2 ? 4 : 2))
                .stripTrailingZeros()
                .toPlainString();
    }

    static String error(Interval interval) {
        return interval.measured() ? String.format(Locale.ROOT, "%.1f%%", 100 * interval.error()) : "-";
    }

    /** Returns a ratio with its interval, such as {@code 1.10x (1.08 to 1.12)}. */
    static String ratio(Interval ratio) {
        return number(ratio.value()) + "x (" + number(ratio.low()) + " to " + number(ratio.high()) + ")";
    }

    /** Returns a ratio as a change, such as {@code +3%}. */
    static String change(double ratio) {
        return String.format(Locale.ROOT, "%+d%%", Math.round(100 * (ratio - 1)));
    }

    static String percent(double share) {
        return BigDecimal.valueOf(share)
                        .movePointRight(2)
                        .round(new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }

    static String bytes(double bytes) {
        if (Double.isNaN(bytes)) {
            return "-";
        }
        return bytes < 999.5
                ? Math.round(bytes) + " B"
                : bytes < 999.5e3 ? number(bytes / 1e3) + " kB" : number(bytes / 1e6) + " MB";
    }
}
