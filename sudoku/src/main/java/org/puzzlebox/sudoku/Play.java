package org.puzzlebox.sudoku;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.logic.Rater;
import org.puzzlebox.sudoku.internal.solve.Fastest;
import org.puzzlebox.sudoku.internal.solve.Tally;

/** A 9×9 puzzle in play, with the player's entries and pencil marks. It is immutable. Rows and columns count from 0. */
public final class Play {
    private static final int ALL = 511;

    private final Grid puzzle;
    private final Grid solution;
    private final Grid grid;

    /** By cell: bit {@code d - 1} for each digit {@code d} that the player has not ruled out. */
    private final int[] marks;

    private Play(Grid puzzle, Grid solution, Grid grid, int[] marks) {
        this.puzzle = puzzle;
        this.solution = solution;
        this.grid = grid;
        this.marks = marks;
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
        return new Play(puzzle, requireNonNull(tally.first()), puzzle, marks);
    }

    /** Returns the clues and the entries. */
    public Grid grid() {
        return grid;
    }

    /**
     * Returns the game with a digit entered, right or wrong, or with 0 to take one back.
     *
     * @throws IllegalArgumentException if the cell holds a clue
     */
    public Play enter(int row, int column, int digit) {
        checkArgument(puzzle.get(row, column) == 0, "row %s, column %s holds a clue", row, column);
        return new Play(puzzle, solution, grid.with(row, column, digit), marks);
    }

    /** Returns the game with the player's pencil marks for a cell. A cell with none may be any digit. */
    public Play mark(int row, int column, Collection<Integer> digits) {
        int set = 0;
        for (int digit : digits) {
            checkArgument(digit >= 1 && digit <= 9, "%s is no digit", digit);
            set |= 1 << (digit - 1);
        }
        int[] changed = marks.clone();
        changed[cell(row, column)] = set == 0 ? ALL : set;
        return new Play(puzzle, solution, grid, changed);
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
        return ((marks[cell] >>> (digit - 1)) & 1) != 0;
    }

    /** Returns the first mistake, or else the easiest next step; nothing once the puzzle is solved. */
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
                what + ": " + digit + " in r" + (cell / 9 + 1) + "c" + (cell % 9 + 1) + ".");
    }

    /** Returns the game after a hint has been followed: a mistake is mended, or the step is taken. */
    public Play follow(Hint hint) {
        Grid next = grid;
        int[] changed = marks.clone();
        for (Candidate each : hint.placed()) {
            next = next.with(each.row(), each.column(), each.digit());
        }
        for (Candidate each : hint.removed()) {
            next = next.get(each.row(), each.column()) == each.digit() ? next.with(each.row(), each.column(), 0) : next;
            changed[cell(each.row(), each.column())] &= ~(1 << (each.digit() - 1));
        }
        for (Candidate each : hint.technique().equals(Hint.MISSING_MARK) ? hint.involved() : List.<Candidate>of()) {
            changed[cell(each.row(), each.column())] |= 1 << (each.digit() - 1);
        }
        return new Play(puzzle, solution, next, changed);
    }
}
