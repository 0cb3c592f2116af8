package org.puzzlebox.benchmarks.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes figures to three significant digits, the same in any locale. */
final class Figures {
    private Figures() {}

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

    /** Returns a power of ten as a time, with no needless zeros. */
    static String tick(int exponent) {
        return time(Math.pow(10, exponent)).replaceFirst("\\.0+ ", " ");
    }

    static String error(Measurement time) {
        return Double.isNaN(time.error())
                ? "-"
                : String.format(Locale.ROOT, "%.1f%%", 100 * time.error() / time.nanos());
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
