package org.puzzlebox.sudoku.internal.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.solve.Bands;

/**
 * Climbs toward minimal 9×9 puzzles that take many guesses.
 *
 * <p>A pool of the hardest so far breeds by exchanging a clue or two. A puzzle is rated in several equivalent forms, so
 * that it is hard in itself and not by one solver's luck.
 */
public final class HardPuzzles implements Supplier<Grid> {
    private static final int POOL = 200;
    private static final int FIRST_CLIMB = 30_000;
    private static final int CLIMB = 40;
    private static final int FORMS = 4;
    private static final int REMEMBERED = 200_000;

    private record Rated(Grid puzzle, long guesses) {}

    private final Random random;
    private final Generator generator;
    private final Bands bands = new Bands();
    /** The hardest first. */
    private final List<Rated> pool = new ArrayList<>();

    private final Set<Grid> met = new HashSet<>();

    /** Takes all its chance from one source. */
    public HardPuzzles(Random random) {
        this.random = random;
        this.generator = new Generator(random);
    }

    @Override
    public Grid get() {
        int steps = pool.isEmpty() ? FIRST_CLIMB : CLIMB;
        while (pool.size() < POOL) {
            offer(generator.puzzle(Shape.CLASSIC, 0));
        }
        for (int i = 0; i < steps; i++) {
            offer(generator.vary(
                    pool.get(random.nextInt(1 + random.nextInt(pool.size()))).puzzle()));
        }
        // Taking one from the middle leaves the best to breed from.
        return generator.shuffle(pool.remove(pool.size() / 2).puzzle());
    }

    private void offer(Grid puzzle) {
        if (met.size() == REMEMBERED) {
            met.clear();
        }
        if (!met.add(puzzle)) {
            return;
        }
        long guesses = 0;
        for (int form = 0; form < FORMS; form++) {
            var unused = bands.search(generator.shuffle(puzzle), 2);
            guesses += bands.guesses();
        }
        int rank = pool.size();
        while (rank > 0 && pool.get(rank - 1).guesses() <= guesses) {
            rank--;
        }
        pool.add(rank, new Rated(puzzle, guesses));
        if (pool.size() > POOL) {
            pool.remove(POOL);
        }
    }
}
