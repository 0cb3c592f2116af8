package org.puzzlebox.benchmarks.internal.stats;

/**
 * A value and the range that it may truly be in.
 *
 * @param measured false if the range is only an allowance, for want of a second fork
 */
public record Interval(double value, double low, double high, boolean measured) {
    /** Returns half the width, as a share of the value. */
    public double error() {
        return (high - low) / 2 / value;
    }

    /** Returns this with a range that holds another value too. */
    Interval including(double other) {
        return new Interval(value, Math.min(low, other), Math.max(high, other), measured);
    }

    /** Returns this with room to be off by a further factor, either way. */
    Interval widened(double factor) {
        double wider = Math.max(factor, 1 / factor);
        return new Interval(value, low / wider, high * wider, measured);
    }
}
