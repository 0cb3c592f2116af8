package org.puzzlebox.checker.internal.check;

import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * Picks boards on which a textbook method takes no more than so many {@linkplain Puzzle#steps steps} in all.
 *
 * <p>A board may take a hundredth of the steps that are left. So the first boards may be costly, and there is always
 * room for many cheap ones.
 */
final class StepBudget<B extends Board> {
    private static final int SHARE = 100;

    /** Looking for boards that fit takes time too, so it ends once so many have not. */
    private static final int MOST_REFUSED = 2000;

    private final Puzzle<B, ?> puzzle;
    private long left;
    private int refused;

    private StepBudget(Puzzle<B, ?> puzzle, long steps) {
        this.puzzle = puzzle;
        this.left = steps;
    }

    /** Returns those of the boards that fit in the budget. */
    static <B extends Board> Stream<B> pick(Puzzle<B, ?> puzzle, Stream<B> boards, long steps) {
        StepBudget<B> budget = new StepBudget<>(puzzle, steps);
        return boards.takeWhile(board -> budget.refused < MOST_REFUSED).filter(budget::take);
    }

    /** Returns each board that would fit in the budget if it were the first. */
    static <B extends Board> Stream<B> pickEach(Puzzle<B, ?> puzzle, Stream<B> boards, long steps) {
        return boards.filter(board -> new StepBudget<>(puzzle, steps).take(board));
    }

    private boolean take(B board) {
        long steps = puzzle.steps(board, left / SHARE);
        if (steps > left / SHARE) {
            refused++;
            return false;
        }
        left -= steps;
        return true;
    }
}
