package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Random;

/** Supplies the candies that fill a board again after each round. */
@FunctionalInterface
public interface Refill {
    /** The refill that adds nothing, so that emptied cells stay empty. */
    Refill NONE = new BuiltInRefill.None();

    /** Returns the next candy to drop into a column, or 0 to leave the rest of it empty in this round. */
    int next(int column);

    /**
     * Returns a refill of random candies from 1 to {@code colours}. The same seed and swaps replay the same game.
     *
     * @throws IllegalArgumentException if there are fewer than two colours
     */
    static Refill seeded(long seed, int colours) {
        checkArgument(colours >= 2, "a refill needs at least two colours, or the board never settles");
        return new BuiltInRefill.Seeded(seed, colours, new Random(seed));
    }
}
