package org.puzzlebox.candycrush;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.Optional;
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
 * same seed and swaps replay a game. It remembers its swaps, at four bytes each, so that it can take them back and can be
 * saved. It is safe to use from any thread.
 */
public final class Game {
    private static final Supplier<Engines> ENGINES = new PerThread<>(Engines::new);

    private final CandyBoard board;
    private final int colours;

    /** The seed of the next turn's refill. */
    private final long seed;

    private final long score;
    private final Swaps swaps;

    /** The seed that the game was started with. */
    private final long firstSeed;

    private final History history;

    private Game(CandyBoard board, int colours, long seed, long score, Swaps swaps, long firstSeed, History history) {
        this.board = board;
        this.colours = colours;
        this.seed = seed;
        this.score = score;
        this.swaps = swaps;
        this.firstSeed = firstSeed;
        this.history = history;
    }

    /**
     * Starts a game on a board with candies from 1 to {@code colours}. A seed gives the same game in every release.
     *
     * @throws IllegalArgumentException unless there are 3 to 16 rows, 3 to 32 columns and 4 to 15 colours
     */
    public static Game start(int rows, int columns, int colours, long seed) {
        checkArgument(
                rows >= 3 && rows <= 16 && columns >= 3 && columns <= 32,
                "a game has 3 to 16 rows and 3 to 32 columns");
        checkArgument(colours >= 4 && colours <= 15, "a game has 4 to 15 colours; with fewer, a cascade may never end");
        Random random = new Random(after(seed));
        return dealt(attempt -> Dealer.fresh(rows, columns, colours, random), colours, random, 0, seed, History.EMPTY);
    }

    /**
     * Returns the game that {@link #save} wrote. It has the same history, and the same candies will fall. Line ends,
     * blanks between words and a byte-order mark make no difference.
     *
     * @throws IllegalArgumentException if the text is damaged, is cut short, or has a later version of the format. The
     *     message names the line and the cause
     */
    public static Game restore(String text) {
        return GameFormat.read(text);
    }

    /** Returns the game with all its swaps as lines of ASCII text, which {@link #restore} reads in this and any later release. */
    public String save() {
        return GameFormat.write(this);
    }

    private static Game dealt(
            IntFunction<CandyBoard> dealer, int colours, Random random, long score, long firstSeed, History history) {
        for (int attempt = 0; ; attempt++) {
            CandyBoard board = dealer.apply(attempt);
            Swaps swaps = ENGINES.get().legalSwaps(board);
            if (!swaps.isEmpty()) {
                return new Game(board, colours, random.nextLong(), score, swaps, firstSeed, history);
            }
        }
    }

    /** {@link Random}'s first values are alike for neighbouring seeds, so each is scattered. */
    private static long after(long seed) {
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    /** Returns the board as the player sees it now. */
    public CandyBoard board() {
        return board;
    }

    /** Returns the number of colours. The candies are the numbers from 1 to this. */
    public int colours() {
        return colours;
    }

    long firstSeed() {
        return firstSeed;
    }

    /** Returns the swaps that were played since the start, the earliest first. */
    public List<Swap> history() {
        return history.toList();
    }

    /**
     * Returns the game as it was before the last swap, or nothing if none has been played. The same swap then brings the
     * same candies again.
     *
     * <p>This replays the game from its start. A bot that looks ahead should keep the earlier game instead.
     */
    public Optional<Game> undo() {
        List<Swap> played = history();
        if (played.isEmpty()) {
            return Optional.empty();
        }
        Game game = start(board.rows(), board.columns(), colours, firstSeed);
        for (Swap swap : played.subList(0, played.size() - 1)) {
            game = game.play(swap).next();
        }
        return Optional.of(game);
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
        History longer = history.plus(swap);
        if (!played.swaps().isEmpty()) {
            Game next = new Game(played.board(), colours, after(seed), total, played.swaps(), firstSeed, longer);
            return new Turn(this, swap, next, false);
        }
        Random random = new Random(after(seed));
        IntFunction<CandyBoard> shuffler = attempt -> Dealer.again(played.board(), colours, attempt, random);
        return new Turn(this, swap, dealt(shuffler, colours, random, total, firstSeed, longer), true);
    }

    /** Returns whether another game has the same board, score and candies to come, whichever swaps led to them. */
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

    /** Returns the board on one line, and the score. */
    @Override
    public String toString() {
        return board + ", score " + score;
    }

    /** One swap and all that came of it: the points, the cascade to animate, and the game to go on with. */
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

        /** Returns the game after this turn. */
        public Game next() {
            return next;
        }

        /** Returns the points of this turn: one for each candy of the first round, two for each of the second, and so on. */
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

        /** Returns the swap, its points and whether the candies were shuffled. */
        @Override
        public String toString() {
            return "Turn[swap=" + swap + ", score=" + score() + ", reshuffled=" + reshuffled + "]";
        }
    }
}
