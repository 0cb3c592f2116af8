package org.puzzlebox.sudoku.internal.valid;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.Shared;
import org.puzzlebox.sudoku.internal.Symbols;
import org.puzzlebox.sudoku.internal.Units;

/**
 * Keeps the digits seen in each unit as bits, and has no branch on a cell's content.
 *
 * <p>A 9×9 grid takes three words. Each holds, for three columns, their digits so far; in its top half, nine bits hold
 * those of their box. Only a grid with a clash is gone through again, to name the cells.
 */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class BitmaskValidator implements Solver<Grid, Validity> {
    private static final int FOREIGN = 1 << 9;
    /** By symbol: the bit of its digit, none for a blank, or {@link #FOREIGN} for all that a 9×9 grid can't hold. */
    private static final int[] BITS = IntStream.range(0, 256)
            .map(Symbols::digit)
            .map(digit -> digit < 0 || digit > 9 ? FOREIGN : bit(digit))
            .toArray();

    @Override
    public PuzzleId<Grid, Validity> puzzle() {
        return Sudoku.VALID_ID;
    }

    @Override
    public String name() {
        return "bitmask";
    }

    @Override
    public int priority() {
        return 90;
    }

    @Override
    public Validity solve(Grid grid) {
        return grid.size() == 9 && isValid(Shared.cells(grid)) ? Validity.VALID : conflicts(grid);
    }

    private static int bit(int digit) {
        return (1 << digit) >>> 1;
    }

    private static boolean isValid(byte[] cells) {
        Seen seen = new Seen();
        for (int at = 0, row = 0; row < 9; at += 9, row++) {
            seen.addRow(
                    row,
                    three(bit(cells[at]), bit(cells[at + 1]), bit(cells[at + 2])),
                    three(bit(cells[at + 3]), bit(cells[at + 4]), bit(cells[at + 5])),
                    three(bit(cells[at + 6]), bit(cells[at + 7]), bit(cells[at + 8])));
        }
        return seen.isValid();
    }

    /** Validates rows of symbols, without making a grid of them if they are a well-formed 9×9. */
    public static boolean isValid(char[][] rows) {
        Seen seen = new Seen();
        int row = 0;
        for (; row < 9 && rows.length == 9 && rows[row].length == 9; row++) {
            char[] c = rows[row];
            if ((c[0] | c[1] | c[2] | c[3] | c[4] | c[5] | c[6] | c[7] | c[8]) >= BITS.length) {
                break;
            }
            seen.addRow(
                    row,
                    three(BITS[c[0]], BITS[c[1]], BITS[c[2]]),
                    three(BITS[c[3]], BITS[c[4]], BITS[c[5]]),
                    three(BITS[c[6]], BITS[c[7]], BITS[c[8]]));
        }
        return (row == 9 && !seen.hasForeign())
                ? seen.isValid()
                : conflicts(Grid.of(rows)).isValid();
    }

    /** Puts three cells side by side, ten bits apart, and their sum in the top half. */
    private static long three(int first, int second, int third) {
        return first | (second << 10) | (third << 20) | ((long) (first + second + third) << 32);
    }

    /** The digits of a 9×9 grid so far. It never escapes, so the JIT keeps it in registers. */
    private static final class Seen {
        private static final long COLUMNS = 0xFFFF_FFFFL;

        private long left;
        private long middle;
        private long right;
        private long clashes;

        void addRow(int row, long first, long second, long third) {
            long keep = row == 3 || row == 6 ? COLUMNS : -1;
            clashes |= ((left & first) | (middle & second) | (right & third)) & keep;
            left = (left & keep) | first;
            middle = (middle & keep) | second;
            right = (right & keep) | third;
            // A sum of single bits has as many bits as it has terms only if no two of them are equal.
            int digits = Integer.bitCount((int) first) + Integer.bitCount((int) second) + Integer.bitCount((int) third);
            clashes |= digits ^ Long.bitCount((first + second + third) >>> 32);
        }

        boolean isValid() {
            return clashes == 0;
        }

        boolean hasForeign() {
            return ((left | middle | right) & (FOREIGN | (FOREIGN << 10) | (FOREIGN << 20))) != 0;
        }
    }

    /** Takes any size. Each unit's word has the digits seen once in its lower half, and twice in its upper. */
    private static Validity conflicts(Grid grid) {
        byte[] cells = Shared.cells(grid);
        int size = grid.size();
        int[] units = Units.of(size);
        long[] seen = new long[3 * size];
        long any = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            long bit = bit(cells[cell]);
            for (int i = 3 * cell; i < 3 * cell + 3; i++) {
                long again = seen[units[i]] & bit;
                seen[units[i]] |= bit | (again << 32);
                any |= again;
            }
        }
        List<Validity.Cell> conflicts = new ArrayList<>();
        for (int cell = 0; cell < cells.length && any != 0; cell++) {
            long twice = (seen[units[3 * cell]] | seen[units[3 * cell + 1]] | seen[units[3 * cell + 2]]) >>> 32;
            if ((twice & bit(cells[cell])) != 0) {
                conflicts.add(new Validity.Cell(cell / size, cell % size));
            }
        }
        return new Validity(conflicts);
    }
}
