package org.puzzlebox.benchmarks.internal.fork;

import java.io.IOException;
import java.util.Random;

/**
 * A fixed piece of work that shows how fast the machine is at this moment. Like a solver, it mixes bit arithmetic that
 * fills the core with lookups and branches that can't be foreseen.
 *
 * <p>Stored results hold its times. To change its work is to break every comparison with them.
 */
final class Yardstick {
    private static final int UNITS = 160;
    private static final int WARM_UP_UNITS = 800;

    /**
     * The JIT compiler comes back to the work after fixed numbers of calls, which changes its speed by a tenth or more. So
     * the means of two forks compare only if they did it equally often, however many turns they had.
     */
    private static final int TIMINGS = 32;

    private final int[] table = new Random(1).ints(4096).toArray();
    private final CoreWait clock = new CoreWait();
    private long state = 1;
    private int timings;
    private double nanos;

    void warmUp() {
        work(WARM_UP_UNITS);
    }

    /** Does the timings that are due in a turn, counted from 1, of a fork with so many. Each takes a millisecond or two. */
    void time(int turn, int turns) throws IOException {
        for (; (long) timings * turns < (long) TIMINGS * turn; timings++) {
            clock.reset();
            clock.start();
            work(UNITS);
            clock.stop();
            nanos += (double) clock.ownNanos();
        }
    }

    int timings() {
        return timings;
    }

    double meanNanos() {
        return nanos / timings();
    }

    private void work(int units) {
        for (int i = 0; i < 16 * units; i++) {
            state = branch(mix(state));
        }
    }

    private long mix(long seed) {
        long a = seed;
        long b = ~seed;
        long c = seed >>> 7;
        long d = seed << 9;
        long e = -seed;
        long f = seed >>> 3;
        for (int i = 0; i < 96; i++) {
            a = (a ^ table[i]) + (a >>> 13);
            b = (b + table[i + 96]) ^ (b << 5);
            c = (c ^ table[i + 192]) - (c >>> 7);
            d = (d - table[i + 288]) ^ (d << 11);
            e = (e ^ table[i + 384]) + (e << 3);
            f = (f + table[i + 480]) ^ (f >>> 17);
        }
        return a + b + c + d + e + f;
    }

    private long branch(long seed) {
        long hash = seed;
        for (int i = 0; i < 4; i++) {
            hash = hash * 0x9E37_79B9_7F4A_7C15L + 1;
            int at = (int) (hash >>> 52);
            for (int bits = table[at] & 0xFF; bits != 0; bits &= bits - 1) {
                hash += table[(at + Integer.numberOfTrailingZeros(bits)) & 4095];
            }
        }
        return hash;
    }
}
