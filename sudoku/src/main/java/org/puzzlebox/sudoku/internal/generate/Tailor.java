package org.puzzlebox.sudoku.internal.generate;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Range;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Rating;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.logic.Rater;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/**
 * Makes puzzles to order. It takes all the clues from a solution that it can, and then gives back those that bring the
 * count or the rating into range. Its patience counts tries and not time, so a seed gives the same on any machine.
 */
final class Tailor implements Supplier<Grid> {
    /** By size: the fewest clues that are known to do, or up to 25 that can be reached in good time. */
    private static final ImmutableMap<Integer, Integer> FEWEST =
            ImmutableMap.of(4, 4, 6, 8, 9, 17, 12, 30, 16, 55, 25, 305);

    /** By size: how many puzzles may be dug or rated in vain. */
    private static final ImmutableMap<Integer, Integer> TRIES =
            ImmutableMap.of(4, 20_000, 6, 20_000, 9, 30_000, 12, 500, 16, 30, 25, 3);

    /** The ratings up to the first chains. From there on, every tenth is one. */
    private static final ImmutableSet<Integer> SCALE = ImmutableSet.of(
            10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50, 52, 54, 56, 57,
            58, 59, 60, 61, 62);

    private static final int FIRST_CHAIN = 65;

    private final Order order;
    private final Random random;
    private final Generator generator;
    private final Fastest solver = new Fastest();
    private final int fewest;
    private final int cells;
    private int tries;

    /** Throws {@link UsageException} for what is plainly impossible. */
    Tailor(Order order, Random random) {
        this.order = order;
        this.random = random;
        this.generator = new Generator(random);
        int size = order.shape().size();
        cells = order.shape().cells();
        fewest = requireNonNull(FEWEST.get(size));
        if (!order.clues().isConnected(Range.closed(fewest, cells))) {
            throw new UsageException(
                    "A " + size + "x" + size + " puzzle can be made with " + fewest + " to " + cells + " clues.");
        } else if (isRated() && size != 9) {
            throw new UsageException("Only 9x9 puzzles have a rating or a grade.");
        } else if (SCALE.stream().noneMatch(order.tenths())
                && !order.tenths().isConnected(Range.closed(FIRST_CHAIN, Rater.BEYOND))) {
            throw new UsageException(
                    "No technique has such a rating. The scale runs from 1.0 to 9.5, with gaps below 6.5.");
        }
    }

    private boolean isRated() {
        return order.tenths().hasLowerBound();
    }

    @Override
    public Grid get() {
        int allowed = requireNonNull(TRIES.get(order.shape().size()));
        int closest = cells;
        for (tries = 0; tries < allowed; tries++) {
            SearchInterruptedException.throwIfInterrupted();
            Range<Integer> wanted = order.clues().intersection(Range.closed(fewest, cells));
            int clues = order.clues().hasLowerBound()
                    ? wanted.lowerEndpoint() + random.nextInt(wanted.upperEndpoint() - wanted.lowerEndpoint() + 1)
                    : order.shape().size() == 25 ? 330 : 0;
            Grid solution = generator.solution(order.shape());
            Grid puzzle = dig(solution, isRated() ? 0 : clues);
            closest = Math.min(closest, puzzle.clues());
            Optional<Grid> fitted = isRated() ? fit(puzzle, solution, clues) : Optional.of(puzzle);
            if (fitted.isPresent() && order.clues().contains(fitted.get().clues())) {
                return fitted.get();
            }
        }
        throw new UsageException("Found no such puzzle in " + Plural.of(allowed, "attempt") + ". "
                + (order.clues().hasUpperBound() && closest > order.clues().upperEndpoint()
                        ? "The fewest clues that any had were " + closest + "."
                        : "It is too rare: allow a wider range of ratings or clues."));
    }

    private Grid dig(Grid solution, int least) {
        Grid puzzle = solution;
        for (int cell : generator.permutation(cells)) {
            Grid less = with(puzzle, cell, null);
            if (cell <= order.partner(cell)
                    && less.clues() >= least
                    && solver.search(less, 2).count() == 1) {
                puzzle = less;
            }
        }
        return puzzle;
    }

    /** More clues nearly always make a puzzle easier, so one that is too easy is given up, and so is a clue that makes it so. */
    private Optional<Grid> fit(Grid dug, Grid solution, int clues) {
        int least = order.tenths().lowerEndpoint();
        int most = order.tenths().upperEndpoint();
        Grid puzzle = dug;
        int tenths = order.clues().isConnected(Range.atLeast(dug.clues())) ? rate(dug) : -1;
        int[] candidates = generator.permutation(cells);
        for (int i = 0; i < cells && tenths >= least && (tenths > most || puzzle.clues() < clues); i++) {
            Grid more = with(puzzle, candidates[i], solution);
            int eased = more.clues() > puzzle.clues() && order.clues().isConnected(Range.atLeast(more.clues()))
                    ? rate(more)
                    : -1;
            if (eased >= least) {
                puzzle = more;
                tenths = eased;
            }
        }
        return order.tenths().contains(tenths) ? Optional.of(puzzle) : Optional.empty();
    }

    /** Returns a rating in tenths. Any above the range counts as one more than its end. */
    private int rate(Grid puzzle) {
        tries++;
        int most = order.tenths().upperEndpoint();
        Rating.Rated rating = Rater.rate(puzzle, most);
        return (int) Math.min(
                most + 1L, rating.isBeyond() && most < Rater.BEYOND ? most + 1 : Math.round(10 * rating.value()));
    }

    /** Returns a puzzle with a cell and its partner as in a solution, or else empty. */
    private Grid with(Grid puzzle, int cell, @Nullable Grid solution) {
        byte[] digits = Shared.cells(puzzle).clone();
        for (int each : new int[] {cell, order.partner(cell)}) {
            digits[each] = solution == null ? 0 : Shared.cells(solution)[each];
        }
        return Shared.adopt(order.shape(), digits);
    }
}
