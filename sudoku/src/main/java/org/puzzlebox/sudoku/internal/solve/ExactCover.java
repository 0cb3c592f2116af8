package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/**
 * A grid as an exact cover: pick candidates so that every constraint has exactly one.
 *
 * <p>A candidate is a digit that the clues leave possible in an empty cell. It is in four constraints: its cell, and its
 * digit in its row, its column and its box. Constraints that a clue meets are left out.
 */
final class ExactCover {
    /** The number of constraints. */
    final int constraints;
    /** The number of candidates. */
    final int candidates;
    /** The four constraints of every candidate, one candidate after another. */
    final int[] constraintsOf;

    private final Grid grid;
    /** By candidate: its cell × 32 + its digit. */
    private final int[] placements;

    private ExactCover(Grid grid, int[] used) {
        this.grid = grid;
        byte[] cells = Shared.cells(grid);
        int size = grid.size();
        int[] units = Units.of(size);
        int[] ofUnit = new int[3 * size * (size + 1)];
        int count = 0;
        for (int unit = 0; unit < 3 * size; unit++) {
            for (int digit = 1; digit <= size; digit++) {
                ofUnit[unit * (size + 1) + digit] = (used[unit] & (1 << digit)) == 0 ? count++ : -1;
            }
        }
        int[] possible = new int[cells.length];
        int total = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            int taken = used[units[3 * cell]] | used[units[3 * cell + 1]] | used[units[3 * cell + 2]];
            possible[cell] = cells[cell] == 0 ? ((2 << size) - 2) & ~taken : 0;
            total += Integer.bitCount(possible[cell]);
        }
        candidates = total;
        placements = new int[total];
        constraintsOf = new int[4 * total];
        for (int cell = 0, candidate = 0; cell < cells.length; cell++) {
            for (int left = possible[cell]; left != 0; left &= left - 1, candidate++) {
                int digit = Integer.numberOfTrailingZeros(left);
                placements[candidate] = 32 * cell + digit;
                constraintsOf[4 * candidate] = count;
                for (int kind = 0; kind < 3; kind++) {
                    constraintsOf[4 * candidate + 1 + kind] = ofUnit[units[3 * cell + kind] * (size + 1) + digit];
                }
            }
            count += cells[cell] == 0 ? 1 : 0;
        }
        constraints = count;
    }

    /** Returns the cover, or nothing if the clues clash. */
    static Optional<ExactCover> of(Grid grid) {
        byte[] cells = Shared.cells(grid);
        int[] units = Units.of(grid.size());
        int[] used = new int[3 * grid.size()];
        for (int i = 0; i < units.length; i++) {
            int bit = (1 << cells[i / 3]) & ~1;
            if ((used[units[i]] & bit) != 0) {
                return Optional.empty();
            }
            used[units[i]] |= bit;
        }
        return Optional.of(new ExactCover(grid, used));
    }

    /** Returns each constraint's candidates, in order. */
    int[][] members() {
        int[] counts = new int[constraints];
        for (int constraint : constraintsOf) {
            counts[constraint]++;
        }
        int[][] members = new int[constraints][];
        for (int constraint = 0; constraint < constraints; constraint++) {
            members[constraint] = new int[counts[constraint]];
        }
        for (int i = constraintsOf.length - 1; i >= 0; i--) {
            members[constraintsOf[i]][--counts[constraintsOf[i]]] = i / 4;
        }
        return members;
    }

    /** Returns the candidate for a digit in a cell, or a negative number if the clues rule it out. */
    int candidate(int cell, int digit) {
        return Arrays.binarySearch(placements, 32 * cell + digit);
    }

    /** Returns the grid with the candidates filled in that the predicate picks. */
    Grid solution(IntPredicate picked) {
        byte[] cells = Shared.cells(grid).clone();
        for (int candidate = 0; candidate < candidates; candidate++) {
            if (picked.test(candidate)) {
                cells[placements[candidate] / 32] = (byte) (placements[candidate] % 32);
            }
        }
        return Shared.adopt(Shared.shape(grid), cells);
    }
}
