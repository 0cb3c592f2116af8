package org.puzzlebox.candycrush;

import java.util.Random;

/** The refills that {@link Refill} offers. They are no lambdas, so that they can print what they are. */
final class BuiltInRefill {
    private BuiltInRefill() {}

    record None() implements Refill {
        @Override
        public int next(int column) {
            return 0;
        }

        @Override
        public String toString() {
            return "Refill.NONE";
        }
    }

    record Seeded(long seed, int colours, Random random) implements Refill {
        @Override
        public int next(int column) {
            return 1 + random.nextInt(colours);
        }

        @Override
        public String toString() {
            return "Refill.seeded(" + seed + ", " + colours + ")";
        }
    }
}
