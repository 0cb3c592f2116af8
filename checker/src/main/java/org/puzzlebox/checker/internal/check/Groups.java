package org.puzzlebox.checker.internal.check;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * Cuts a stage's boards into the groups that a solver gets in one call, since a call costs more than most answers do.
 *
 * <p>A program is started for each group, and may wrongly carry something from one board of it to the next. So the
 * groups depend on the boards alone, and never on the clock.
 */
final class Groups<B extends Board> {
    /** Groups start small, so that an early failure is seen early, and double up to the largest size. */
    private static final int FIRST_SIZE = 16;

    private static final int LARGEST_SIZE = 2048;
    private static final int MOST_CHARS = 1 << 20;

    /** A second or two of plain Python. */
    private static final long MOST_STEPS = 15_000_000;

    private final Puzzle<B, ?> puzzle;
    private final Stage<B> stage;
    private final Iterator<B> boards;
    private int size = FIRST_SIZE;

    Groups(Puzzle<B, ?> puzzle, Stage<B> stage, Iterator<B> boards) {
        this.puzzle = puzzle;
        this.stage = stage;
        this.boards = boards;
    }

    /** Returns the next group, with no more than so many boards. It is empty at the end. */
    List<B> next(long most) {
        long wanted = Math.min(most, stage.kind() == Stage.Kind.WATCHED ? 1 : size);
        size = Math.min(2 * size, LARGEST_SIZE);
        List<B> group = new ArrayList<>();
        long chars = 0;
        long steps = 0;
        while (group.size() < wanted && chars < MOST_CHARS && steps < MOST_STEPS && boards.hasNext()) {
            B board = boards.next();
            group.add(board);
            chars += board.toLine().length();
            // The user's boards may all be far too hard for the textbook, and still easy for this solver.
            steps += stage.isGiven() ? 0 : Math.min(MOST_STEPS, puzzle.steps(board, MOST_STEPS));
        }
        return group;
    }
}
