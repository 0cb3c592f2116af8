package org.puzzlebox.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.search.EliteSearch;
import org.puzzlebox.checker.internal.search.MeasuredBoard;

/**
 * Prints a puzzle's stored boards, which are what the search of {@code check} finds when it is given minutes. The
 * arguments are the puzzle and the number of boards to measure. docs/checking.md has the command.
 */
public final class FindHardBoards {
    private static final long SEED = 1;
    private static final int KEPT_BOARDS = 500;

    /** Three seconds of plain Python, so that no solution comes near the limit for one board. */
    private static final long BOARD_STEPS = 30_000_000;

    /** Twenty seconds of plain Python. */
    private static final long KEPT_STEPS = 200_000_000;

    private FindHardBoards() {}

    public static void main(String[] args) {
        print(LocalCheck.puzzle(args[0]), Integer.parseInt(args[1]));
    }

    private static <B extends Board> void print(Puzzle<B, ?> puzzle, int attempts) {
        EliteSearch.Effort effort =
                new EliteSearch.Effort(attempts, Long.MAX_VALUE, BOARD_STEPS, KEPT_BOARDS, KEPT_STEPS);
        List<MeasuredBoard<B>> found = EliteSearch.run(puzzle, SEED, effort);
        Map<String, Integer> highest = new LinkedHashMap<>();
        found.forEach(board -> board.measures().forEach((name, value) -> highest.merge(name, value, Math::max)));
        System.out.println("# Written by FindHardBoards " + puzzle.id() + " " + attempts + ". The highest measures:");
        highest.forEach((name, value) -> System.out.println("#   " + name + ": " + value));
        found.forEach(board -> System.out.println(board.board().toLine()));
    }
}
