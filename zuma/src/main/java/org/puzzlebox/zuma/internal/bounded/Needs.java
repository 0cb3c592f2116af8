package org.puzzlebox.zuma.internal.bounded;

/**
 * Packs what a grouping takes from the hand into a {@code long}, so that needs add with {@code +}.
 *
 * <pre>
 *   bit 63                                                   bit 0
 *   | 0 | guard | total | ... | guard | colour 1 | guard | colour 0 |
 * </pre>
 *
 * <p>Only tracked colours have a field. Leaving one out can only admit more groupings, so bounds stay bounds.
 */
final class Needs {
    private final long[] ball;
    private final int totalShift;
    private long guards = 1L << 62;
    /** Added to a need, this sets a colour's guard exactly when the hand is short of that colour. */
    private long bias;

    /** Tracks as many of the wanted colours as fit. */
    Needs(Position position, int wanted) {
        totalShift = 62 - width(2 * position.held() + 3);
        ball = new long[position.colours()];
        int shift = 0;
        for (int colour = 0; colour < ball.length; colour++) {
            ball[colour] = 1L << totalShift;
            int held = position.hand[colour];
            if (((wanted >>> colour) & 1) != 0 && held > 0 && shift + width(held) < totalShift) {
                ball[colour] |= 1L << shift;
                bias |= ((1L << width(held)) - 1 - held) << shift;
                shift += width(held);
                guards |= 1L << shift++;
            }
        }
    }

    private static int width(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    /** Returns the need for so many balls of a colour, which the hand must have. */
    long of(int colour, int count) {
        return ball[colour] * count;
    }

    int total(long need) {
        return (int) (need >>> totalShift);
    }

    /** Returns whether the hand covers the sum of two needs that it covers singly. */
    boolean fits(long sum) {
        return ((sum + bias) & guards) == 0;
    }

    /** Returns whether the first need is nowhere greater than the second. */
    boolean atMost(long first, long second) {
        return (((second | guards) - first) & guards) == guards;
    }
}
