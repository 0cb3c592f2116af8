package org.puzzlebox.benchmarks.internal.stats;

/**
 * A value and the range that it may truly be in.
 *
 * @param measured false if the range is only an allowance, for want of a second fork
 */
public record Interval(double value, double low, double high, boolean measured) {
    /** One sample says nothing about the next, so only a difference beyond this factor is believed. */
    private static final double BLIND_FACTOR = 1.5;

    /** Returns a value whose logarithm may be off by a margin, which is NaN if it is not known. */
    static Interval around(double value, double margin) {
        boolean measured = !Double.isNaN(margin);
        return new Interval(value, value, value, measured).widened(measured ? Math.exp(margin) : BLIND_FACTOR);
    }

    /** Returns half the width, as a share of the value. */
    public double error() {
        return (high - low) / 2 / value;
    }

    /** Returns this, multiplied by a factor. */
    public Interval times(double factor) {
        return new Interval(value * factor, low * factor, high * factor, measured);
    }

    /** Returns this with room to be off by a further factor, either way. */
    Interval widened(double factor) {
        double wider = Math.max(factor, 1 / factor);
        return new Interval(value, low / wider, high * wider, measured);
    }
}
