package org.puzzlebox.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.routing.PerThread;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.solve.Enumeration;
import org.puzzlebox.sudoku.internal.solve.Fastest;
import org.puzzlebox.sudoku.internal.valid.Bitmask;

/**
 * Solves, counts, validates and rates Sudoku grids, as in {@code Sudoku.solve(text).solution()}. All methods are safe to
 * call from any thread.
 *
 * <p>{@code solve}, {@code solveAll}, {@code validate}, {@code rate}, {@code canonical} and the unlimited
 * {@code count} use the default solver on the classpath.
 * Every search throws {@link SearchInterruptedException} if its thread is interrupted.
 */
public final class Sudoku {
    /** Names the puzzle of solving a grid, and telling whether the solution is unique. */
    public static final PuzzleId<Grid, Answer> ID = new PuzzleId<>("sudoku", Grid.class, Answer.class);

    /** Names the puzzle of counting a grid's solutions. */
    public static final PuzzleId<Grid, Long> COUNT_ID = new PuzzleId<>("sudoku-count", Grid.class, Long.class);

    /** Names the puzzle of finding digits that clash. */
    public static final PuzzleId<Grid, Validity> VALID_ID = new PuzzleId<>("sudoku-valid", Grid.class, Validity.class);

    /** Names the puzzle of rating a 9×9 puzzle. */
    public static final PuzzleId<Grid, Rating> RATE_ID = new PuzzleId<>("sudoku-rate", Grid.class, Rating.class);

    /** Names the puzzle of finding a 9×9 grid's canonical form. */
    public static final PuzzleId<Grid, Canonical> CANONICAL_ID =
            new PuzzleId<>("sudoku-canonical", Grid.class, Canonical.class);

    private static final Supplier<Solver<Grid, Rating>> RATER = PerThread.defaultSolver(RATE_ID);
    private static final Supplier<Solver<Grid, Canonical>> CANONISER = PerThread.defaultSolver(CANONICAL_ID);
    private static final Supplier<Solver<Grid, Answer>> SOLVER = PerThread.defaultSolver(ID);
    private static final Supplier<Solver<Grid, Long>> COUNTER = PerThread.defaultSolver(COUNT_ID);
    private static final Supplier<Solver<Grid, Validity>> VALIDATOR = PerThread.defaultSolver(VALID_ID);

    private Sudoku() {}

    /**
     * Solves the one grid in a text.
     *
     * @throws BoardFormatException as {@link Grid#parse} does
     */
    public static Answer solve(String text) {
        return solve(Grid.parse(text));
    }

    /** Solves a grid, and tells whether it has one solution, several or none. */
    public static Answer solve(Grid grid) {
        return SOLVER.get().solve(grid);
    }

    /** Solves grids in order. With the JDK's vector module, this is several times as fast as a loop. */
    public static List<Answer> solveAll(List<Grid> grids) {
        return SOLVER.get().solveAll(grids);
    }

    /**
     * Counts a grid's solutions.
     *
     * @throws CountInterruptedException if the thread is interrupted first
     */
    public static long count(Grid grid) {
        return COUNTER.get().solve(grid);
    }

    /** Returns the number of solutions, or the limit if there are that many. */
    public static long count(Grid grid, long limit) {
        checkArgument(limit >= 0, "the limit is negative: %s", limit);
        return limit == 0 ? 0 : new Fastest().search(grid, limit).count();
    }

    /** Returns every solution once. Each is searched for only when the stream needs it. */
    public static Stream<Grid> solutions(Grid grid) {
        return Enumeration.solutions(grid);
    }

    /**
     * Removes clues, in reading order, until none can go without allowing a second solution.
     *
     * @throws IllegalArgumentException unless the puzzle has exactly one solution
     */
    public static Grid minimize(Grid puzzle) {
        checkArgument(count(puzzle, 2) == 1, "only a puzzle with exactly one solution can be minimised");
        return new Generator(new Random(0))
                .minimize(
                        puzzle,
                        IntStream.range(0, puzzle.size() * puzzle.size()).toArray(),
                        0);
    }

    /** Rates how hard a 9×9 puzzle is for a person, on the scale of Sudoku Explainer 1.2.1. */
    public static Rating rate(Grid puzzle) {
        return RATER.get().solve(puzzle);
    }

    /** Returns the form that a 9×9 grid shares with all its rearrangements, by which duplicates can be found. */
    public static Canonical canonical(Grid grid) {
        return CANONISER.get().solve(grid);
    }

    /** Finds the digits that stand twice in a row, column or box. A valid grid may still have no solution. */
    public static Validity validate(Grid grid) {
        return VALIDATOR.get().solve(grid);
    }

    /**
     * Returns whether no digit clashes in rows of symbols, as LeetCode 36 has them. This always uses {@code bitmask}.
     *
     * @throws BoardFormatException as {@link Grid#of(char[][])} does
     */
    public static boolean isValid(char[][] rows) {
        return Bitmask.isValid(rows);
    }
}
