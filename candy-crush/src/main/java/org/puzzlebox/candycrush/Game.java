package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.candycrush.internal.bitboard.Engines;
import org.puzzlebox.candycrush.internal.bitboard.Swaps;
import org.puzzlebox.candycrush.internal.board.Dealer;
import org.puzzlebox.candycrush.internal.board.Rounds;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.internal.routing.PerThread;

/**
 * A match-3 game on a full board, which always has a move and never a run.
 *
 * <p>It is immutable, and the candies that are yet to fall are part of it. So a bot can look ahead by playing, and the
 * same seed and swaps replay a game. Safe from any thread.
 */
public final class Game {
    private static final Supplier<Engines> ENGINES = new PerThread<>(Engines::new);

    private final CandyBoard board;
    private final int colours;
    private final long seed;
    private final long score;
    private final Swaps swaps;

    private Game(CandyBoard board, int colours, long seed, long score, Swaps swaps) {
        this.board = board;
        this.colours = colours;
        this.seed = seed;
        this.score = score;
        this.swaps = swaps;
    }

    /**
     * Deals a board with candies from 1 to {@code colours}.
     *
     * @throws IllegalArgumentException unless there are 3 to 16 rows, 3 to 32 columns and 4 to 15 colours
     */
    public static Game start(int rows, int columns, int colours, long seed) {
        checkArgument(
                rows >= 3 && rows <= 16 && columns >= 3 && columns <= 32,
                "a game has 3 to 16 rows and 3 to 32 columns");
        checkArgument(colours >= 4 && colours <= 15, "a game has 4 to 15 colours; with fewer, a cascade may never end");
        Random random = new Random(after(seed));
        return dealt(attempt -> Dealer.fresh(rows, columns, colours, random), colours, random, 0);
    }

    private static Game dealt(IntFunction<CandyBoard> dealer, int colours, Random random, long score) {
        for (int attempt = 0; ; attempt++) {
            CandyBoard board = dealer.apply(attempt);
            Swaps swaps = ENGINES.get().legalSwaps(board);
            if (!swaps.isEmpty()) {
                return new Game(board, colours, random.nextLong(), score, swaps);
            }
        }
    }

    /** {@link Random}'s first values are alike for neighbouring seeds, so each is scattered. */
    private static long after(long seed) {
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    /** Returns the board. */
    public CandyBoard board() {
        return board;
    }

    /** Returns the sum of all turns' scores. */
    public long score() {
        return score;
    }

    /** Returns the swaps that make a run, in reading order, right before down. There is at least one. */
    public List<Swap> legalSwaps() {
        return swaps;
    }

    /**
     * Makes a swap, and lets the board settle and fill. If that leaves no move, the candies are shuffled.
     *
     * @throws IllegalArgumentException if the swap is not legal
     */
    public Turn play(Swap swap) {
        checkArgument(swaps.contains(swap), "%s makes no run", swap);
        Engines.Played played = ENGINES.get().play(board, swap, Refill.seeded(seed, colours));
        long total = score + played.score();
        if (!played.swaps().isEmpty()) {
            return new Turn(this, swap, new Game(played.board(), colours, after(seed), total, played.swaps()), false);
        }
        Random random = new Random(after(seed));
        return new Turn(
                this,
                swap,
                dealt(attempt -> Dealer.again(played.board(), colours, attempt, random), colours, random, total),
                true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && seed == game.seed
                && score == game.score
                && colours == game.colours
                && board.equals(game.board);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seed) + board.hashCode();
    }

    @Override
    public String toString() {
        return board + ", score " + score;
    }

    /** One swap and all that came of it. */
    public static final class Turn {
        private final Game before;
        private final Swap swap;
        private final Game next;
        private final boolean reshuffled;

        private Turn(Game before, Swap swap, Game next, boolean reshuffled) {
            this.before = before;
            this.swap = swap;
            this.next = next;
            this.reshuffled = reshuffled;
        }

        /** Returns the game after it. */
        public Game next() {
            return next;
        }

        /** Returns its points: one for each candy of the first round, two for each of the second, and so on. */
        public long score() {
            return next.score - before.score;
        }

        /** Returns whether the cascade left no move, so that the next game has its candies in new places. */
        public boolean reshuffled() {
            return reshuffled;
        }

        /** Returns every round, for an animation. It is worked out when it is asked for, which spares a bot the cost. */
        public Cascade cascade() {
            return Rounds.play(Rules.swapped(before.board, swap), Refill.seeded(before.seed, before.colours));
        }
    }
}
