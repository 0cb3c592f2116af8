package org.puzzlebox.zuma.internal.bounded;

/**
 * A lower bound on the moves for every stretch of a row, from the sizes of the groups alone.
 *
 * <p>Call the balls that vanish together a <em>group</em>. Runs on a settled row have at most two balls, so a group
 * has three or four. One with {@code s} balls of the row takes at least {@code 3 - s} from the hand. When a group
 * vanishes, all that lay between its balls has gone, so groups nest and never cross. The cheapest such grouping is an
 * interval DP in O(n³). It ignores that equal neighbours merge, and that groups share one hand.
 */
final class CountBound {
    /** More than any stretch can cost, and small enough to add up. */
    static final int NEVER = 1 << 12;

    private int side;
    private int colours;
    /** By start and end: the cost of a stretch. */
    private short[] closed = new short[0];
    /** By end, colour and start: three 16-bit costs, for an open group on the left with 1, 2 and 3 balls. */
    private long[] open = new long[0];
    /** By colour and start: the first ball of that colour from there on, or the row's length. */
    private int[] next = new int[0];

    void compute(Position position) {
        byte[] row = position.row;
        int length = row.length;
        side = length + 1;
        colours = position.colours();
        if (open.length < side * side * colours || closed.length < side * side || next.length < side * colours) {
            closed = new short[side * side];
            open = new long[side * side * colours];
            next = new int[side * colours];
        }
        for (int colour = 0; colour < colours; colour++) {
            next[colour * side + length] = length;
            for (int i = length - 1; i >= 0; i--) {
                next[colour * side + i] = row[i] == colour ? i : next[colour * side + i + 1];
            }
        }
        for (int end = 0; end <= length; end++) {
            for (int start = end; start >= 0; start--) {
                int cost = start == end ? 0 : open(start + 1, end, row[start], 1);
                closed[start * side + end] = (short) cost;
                for (int colour = 0; colour < colours; colour++) {
                    computeOpen(start, end, colour, position.hand[colour], cost);
                }
            }
        }
    }

    private void computeOpen(int start, int end, int colour, int held, int whole) {
        int costs = (end * colours + colour) * side;
        int one = held >= 2 ? Math.min(whole + 2, NEVER) : NEVER;
        int two = held >= 1 ? Math.min(whole + 1, NEVER) : NEVER;
        int three = whole;
        for (int ball = next(colour, start); ball < end; ball = next(colour, ball + 1)) {
            int gap = closed[start * side + ball];
            long rest = open[costs + ball + 1];
            one = Math.min(one, gap + (short) (rest >>> 16));
            two = Math.min(two, gap + (short) (rest >>> 32));
            three = Math.min(three, gap + closed[(ball + 1) * side + end]);
        }
        open[costs + start] = one | ((long) two << 16) | ((long) three << 32);
    }

    /** Returns the bound for the balls from {@code start} up to {@code end}. */
    int closed(int start, int end) {
        return closed[start * side + end];
    }

    /** Returns the bound for a stretch together with a group to its left that has 1 to 4 balls so far. */
    int open(int start, int end, int colour, int balls) {
        return balls == 4
                ? closed(start, end)
                : (short) (open[(end * colours + colour) * side + start] >>> (16 * (balls - 1)));
    }

    /** Returns the index of the first ball of a colour from {@code start} on, or the row's length. */
    int next(int colour, int start) {
        return next[colour * side + start];
    }
}
