package org.puzzlebox.zuma.internal.bounded;

/**
 * Finds the parts of a small hand that could clear a short row, if neighbouring groups never got in each other's way.
 *
 * <p>Like {@link CountBound}, it nests groups. But it keeps runs whole, lets a group be of any size, and knows that all
 * groups share one hand. Every clearing takes at least one of the parts that it finds (docs/zuma-proof.md, 9).
 *
 * <p>A <em>part</em> of the hand is a number with a digit for each colour, in a base that is one more than the hand has
 * of it. So a set of parts is one word, and adding a part to each of a set is a shift.
 */
final class RunBound {
    private static final int MAX_ROW = 32;
    private static final int SIDE = MAX_ROW + 1;
    private static final int MAX_COLOURS = 26;

    /** The set whose only part has no ball. */
    static final long FREE = 1;

    /** By colour: the part that is one ball of it. */
    private final int[] ball = new int[MAX_COLOURS];

    /** By colour: the parts to which the hand can add one ball of it. */
    private final long[] roomForOne = new long[MAX_COLOURS];

    /** By part: all parts that are within it. */
    private final long[] within = new long[Long.SIZE];

    /** By part: its number of balls. */
    private final int[] balls = new int[Long.SIZE];

    private int whole;

    // By run.
    private final int[] colours = new int[SIDE];
    private final int[] lengths = new int[SIDE];

    /** By colour: a bit for each run of it that has been done. */
    private final int[] runsOf = new int[MAX_COLOURS];

    /**
     * By first run, by end, and by the size that the first run's group has reached with that run, from 1 to "3 or more":
     * the parts that clear the stretch. Where the group has nothing on the left, the size is the run's length; that is
     * also kept as size 0.
     */
    private final long[] parts = new long[4 * SIDE * SIDE];

    /** Turns to a position's hand, and returns false if that or the row is too large. */
    boolean load(Position position) {
        within[0] = FREE;
        int count = 1;
        for (int colour = 0; colour < position.colours(); colour++) {
            int step = count;
            if (position.hand[colour] >= Long.SIZE || step * (position.hand[colour] + 1) > Long.SIZE) {
                return false;
            }
            ball[colour] = step;
            for (int end = step * (position.hand[colour] + 1); count < end; count++) {
                within[count] = (within[count - step] << step) | within[count - step];
                balls[count] = balls[count - step] + 1;
            }
        }
        whole = count - 1;
        for (int colour = 0; colour < position.colours(); colour++) {
            roomForOne[colour] = position.hand[colour] == 0 ? 0 : within[whole - ball[colour]];
        }
        return position.row.length <= MAX_ROW;
    }

    /** Returns the parts of the loaded hand with which a settled row's groups can be completed. */
    long parts(byte[] row) {
        int runs = 0;
        for (int i = 0; i < row.length; i++) {
            int starts = i == 0 || row[i] != row[i - 1] ? 1 : 0;

            runs += starts;
            colours[runs - 1] = row[i];
            lengths[runs - 1] = 2 - starts;
            runsOf[row[i]] = 0;
        }

        parts[at(runs, runs)] = FREE;
        for (int first = runs - 1; first >= 0; first--) {
            endGroupAt(first, runs);
            for (int later = runsOf[colours[first]]; later != 0; later &= later - 1) {
                join(first, Integer.numberOfTrailingZeros(later), runs);
            }
            runsOf[colours[first]] |= 1 << first;
        }
        return parts[at(0, runs)];
    }

    private static int at(int first, int end) {
        return 4 * (first * SIDE + end);
    }

    /** Starts the stretches from a run on with the choice that its group takes no later run. */
    private void endGroupAt(int first, int runs) {
        long room = roomForOne[colours[first]];
        int shift = ball[colours[first]];
        parts[at(first, first)] = FREE;
        for (int end = first + 1; end <= runs; end++) {
            int at = at(first, end);
            long rest = parts[at(first + 1, end)];
            long withOne = (rest & room) << shift;
            parts[at + 3] = rest;
            parts[at + 2] = withOne;
            parts[at + 1] = (withOne & room) << shift;
            parts[at] = parts[at + lengths[first]];
        }
    }

    /** Adds the choice that the next run of the group is this later one. */
    private void join(int first, int next, int runs) {
        for (long gap = parts[at(first + 1, next)]; gap != 0; ) {
            int part = Long.numberOfTrailingZeros(gap);
            long room = within[whole - part];
            // A part that holds this one is no better.
            gap &= ~(room << part);
            for (int end = next + 1; end <= runs; end++) {
                int at = at(first, end);
                long complete = (parts[at(next, end) + 3] & room) << part;
                parts[at + 3] |= complete;
                parts[at + 2] |= complete;
                parts[at + 1] |= (parts[at(next, end) + 1 + lengths[next]] & room) << part;
                parts[at] = parts[at + lengths[first]];
            }
        }
    }

    /** Returns the fewest balls that any of some parts has. */
    int fewest(long set) {
        int fewest = Integer.MAX_VALUE;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            fewest = Math.min(fewest, balls[Long.numberOfTrailingZeros(rest)]);
        }
        return fewest;
    }

    /** Returns those of some parts that have so many balls. */
    long ofSize(long set, int size) {
        long kept = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            kept |= balls[Long.numberOfTrailingZeros(rest)] == size ? Long.lowestOneBit(rest) : 0;
        }
        return kept;
    }

    /** Returns what is left of the parts that have a ball of a colour, once that is played. */
    long afterPlaying(long set, int colour) {
        return (set >>> ball[colour]) & roomForOne[colour];
    }
}
