package org.puzzlebox.sudoku;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.logic.Rater;
import org.puzzlebox.sudoku.internal.solve.Fastest;
import org.puzzlebox.sudoku.internal.solve.Tally;

/**
 * A 9×9 puzzle in play, with the player's entries and pencil marks. It gives hints, takes moves back, and can be saved.
 *
 * <p>It is immutable, so each move returns a new game. Each call of {@link #enter}, {@link #mark} or {@link #follow} is
 * one move. Rows and columns count from 0.
 */
public final class Play {
    private static final int ALL = 511;

    private final Grid puzzle;
    private final Grid solution;
    private final Grid grid;

    /** By cell: bit {@code d - 1} for each digit {@code d} that the player has not ruled out. */
    private final int[] marks;

    /** The game before the last move. */
    private final @Nullable Play previous;

    private Play(Grid puzzle, Grid solution, Grid grid, int[] marks, @Nullable Play previous) {
        this.puzzle = puzzle;
        this.solution = solution;
        this.grid = grid;
        this.marks = marks;
        this.previous = previous;
    }

    /**
     * Starts a puzzle, with no pencil marks.
     *
     * @throws IllegalArgumentException unless it is 9×9 and has exactly one solution
     */
    public static Play of(Grid puzzle) {
        checkArgument(puzzle.size() == 9, "hints are for 9x9 puzzles");
        Tally tally = new Fastest().search(puzzle, 2);
        checkArgument(
                tally.count() == 1,
                "hints need a puzzle with one solution, but this has %s",
                tally.count() == 0 ? "none" : "several");
        int[] marks = new int[81];
        Arrays.fill(marks, ALL);
        return new Play(puzzle, requireNonNull(tally.first()), puzzle, marks, null);
    }

    /**
     * Returns the game that {@link #save} wrote, with its entries, its pencil marks and the moves that can be undone.
     * Line ends, blanks between words and a byte-order mark make no difference.
     *
     * @throws IllegalArgumentException if the text is damaged, is cut short, or has a later version of the format. The
     *     message names the line and the cause
     */
    public static Play restore(String text) {
        return PlayFormat.read(text);
    }

    /** Returns the game with all its moves as lines of ASCII text, which {@link #restore} reads in this and any later release. */
    public String save() {
        return PlayFormat.write(this);
    }

    /** Returns the game as it was before the last move, or nothing if no move has been made. */
    public Optional<Play> undo() {
        return Optional.ofNullable(previous);
    }

    /** Returns the game after one more move. It keeps the array. */
    Play then(Grid nextGrid, int[] nextMarks) {
        return new Play(puzzle, solution, nextGrid, nextMarks, this);
    }

    /** Returns the clues alone, which lets an app tell them from the player's entries. */
    public Grid puzzle() {
        return puzzle;
    }

    /** Returns the grid as the player sees it, with the clues and the entries. */
    public Grid grid() {
        return grid;
    }

    /**
     * Returns the game with a digit entered, right or wrong, or with 0 to take one back.
     *
     * @throws IllegalArgumentException if the cell holds a clue
     * @throws IndexOutOfBoundsException unless the row and the column are from 0 to 8
     */
    public Play enter(int row, int column, int digit) {
        checkNoClue(row, column);
        return then(grid.with(row, column, digit), marks);
    }

    private void checkNoClue(int row, int column) {
        checkArgument(puzzle.get(row, column) == 0, "row %s, column %s holds a clue", row, column);
    }

    /**
     * Returns the game with a cell's pencil marks replaced by these digits. A cell with no marks may be any digit.
     *
     * @throws IllegalArgumentException unless all digits are from 1 to 9
     */
    public Play mark(int row, int column, Collection<Integer> digits) {
        int set = 0;
        for (int digit : digits) {
            set |= bit(digit);
        }
        int[] changed = marks.clone();
        changed[cell(row, column)] = set == 0 ? ALL : set;
        return then(grid, changed);
    }

    static int bit(int digit) {
        checkArgument(digit >= 1 && digit <= 9, "%s is no digit", digit);
        return 1 << (digit - 1);
    }

    int marks(int cell) {
        return marks[cell];
    }

    /** Names a cell for a player, who counts from 1. */
    static String name(int cell) {
        return "r" + (cell / 9 + 1) + "c" + (cell % 9 + 1);
    }

    private static int cell(int row, int column) {
        return 9 * Objects.checkIndex(row, 9) + Objects.checkIndex(column, 9);
    }

    /** Returns those of a cell's {@linkplain Grid#candidates candidates} that neither the player nor a hint has ruled out. */
    public List<Integer> candidates(int row, int column) {
        return grid.candidates(row, column).stream()
                .filter(digit -> isMarked(cell(row, column), digit))
                .toList();
    }

    private boolean isMarked(int cell, int digit) {
        return (marks[cell] & bit(digit)) != 0;
    }

    /**
     * Returns what the player should do next, or nothing once the puzzle is solved. A wrong entry comes first, then a
     * missing pencil mark, and then the easiest step. Where no technique helps, the hint reveals a digit.
     */
    public Optional<Hint> hint() {
        byte[] right = Shared.cells(solution);
        byte[] played = Shared.cells(grid);
        for (int cell = 0; cell < 81; cell++) {
            if (played[cell] != 0 && played[cell] != right[cell]) {
                return Optional.of(mistake(Hint.WRONG_ENTRY, cell, played[cell], "This digit is wrong"));
            }
        }
        for (int cell = 0; cell < 81; cell++) {
            if (played[cell] == 0 && !isMarked(cell, right[cell])) {
                return Optional.of(mistake(Hint.MISSING_MARK, cell, right[cell], "This pencil mark is missing"));
            }
        }
        return grid.equals(solution) ? Optional.empty() : Optional.of(Rater.hint(puzzle, grid, marks, solution));
    }

    private static Hint mistake(String kind, int cell, int digit, String what) {
        List<Candidate> it = List.of(new Candidate(cell / 9, cell % 9, digit));
        return new Hint(
                kind,
                0,
                it,
                List.of(),
                kind.equals(Hint.WRONG_ENTRY) ? it : List.of(),
                what + ": " + digit + " in " + name(cell) + ".");
    }

    /**
     * Returns the game after a hint has been followed, so that the mistake is mended or the step is taken. The game
     * remembers the candidates that the step rules out.
     *
     * @throws IllegalArgumentException if the hint would change a clue, as one for another puzzle may
     */
    public Play follow(Hint hint) {
        Grid next = grid;
        int[] changed = marks.clone();
        for (Candidate each : hint.placed()) {
            checkNoClue(each.row(), each.column());
            next = next.with(each.row(), each.column(), each.digit());
        }
        for (Candidate each : hint.removed()) {
            checkNoClue(each.row(), each.column());
            next = next.get(each.row(), each.column()) == each.digit() ? next.with(each.row(), each.column(), 0) : next;
            changed[cell(each.row(), each.column())] &= ~bit(each.digit());
        }
        for (Candidate each : hint.technique().equals(Hint.MISSING_MARK) ? hint.involved() : List.<Candidate>of()) {
            changed[cell(each.row(), each.column())] |= bit(each.digit());
        }
        return then(next, changed);
    }

    /** Returns whether another game has the same clues, entries and pencil marks, whichever moves led to them. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Play play
                && puzzle.equals(play.puzzle)
                && grid.equals(play.grid)
                && Arrays.equals(marks, play.marks);
    }

    @Override
    public int hashCode() {
        return 31 * grid.hashCode() + Arrays.hashCode(marks);
    }

    /** Returns the grid on one line, and how many of the empty cells the player has filled. */
    @Override
    public String toString() {
        return grid + ", " + (grid.clues() - puzzle.clues()) + " of " + (81 - puzzle.clues()) + " filled";
    }
}
