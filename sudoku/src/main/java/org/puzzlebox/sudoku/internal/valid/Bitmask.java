package org.puzzlebox.sudoku.internal.valid;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.sudoku.internal.grid.Units;

/**
 * Validates with a bit for each digit, and no branch on a cell's content. A 9×9 {@link Grid} goes to {@link Triples}.
 *
 * <p>LeetCode's rows of symbols are added up: a sum of single bits has as many bits as it has terms only if no two of
 * them are equal. A symbol's word comes from a table for its column of the box:
 *
 * <pre>
 *   bit 56    48       34         25         16         0
 *   | foreign | filled | column 2 | column 1 | column 0 | row or box |
 * </pre>
 */
public final class Bitmask {
    private static final long UNIT = 0xFFFF;
    private static final long COLUMNS = 0xFFFF_FFFFL << 16;
    private static final long FILLED = 1L << 48;

    /** Stands for any symbol that a 9×9 grid can't hold. */
    private static final long FOREIGN = 1L << 56;

    private static final long[] FIRST = table(0);
    private static final long[] SECOND = table(1);
    private static final long[] THIRD = table(2);

    private Bitmask() {}

    /** Finds the cells that clash. */
    public static Validity validate(Grid grid) {
        byte[] cells = Shared.cells(grid);
        return cells.length == 81 ? Triples.validate(cells) : conflicts(grid);
    }

    static int bit(int digit) {
        return (1 << digit) >>> 1;
    }

    private static long[] table(int column) {
        long[] table = new long[128];
        for (int symbol = 0; symbol < table.length; symbol++) {
            int digit = Symbols.digit(symbol);
            if (digit != 0) {
                table[symbol] = digit < 0 || digit > 9
                        ? FOREIGN
                        : FILLED | ((long) bit(digit) << (16 + 9 * column)) | bit(digit);
            }
        }
        return table;
    }

    private static long three(char[] row, int at) {
        return FIRST[row[at]] + SECOND[row[at + 1]] + THIRD[row[at + 2]];
    }

    /** Validates rows of symbols, without making a grid of them if they are a well-formed 9×9. */
    public static boolean isValid(char[][] rows) {
        if (rows.length == 9) {
            try {
                Sums sums = new Sums();
                sums.addRow(rows[0]);
                sums.addRow(rows[1]);
                sums.addRow(rows[2]);
                sums.endBand();
                sums.addRow(rows[3]);
                sums.addRow(rows[4]);
                sums.addRow(rows[5]);
                sums.endBand();
                sums.addRow(rows[6]);
                sums.addRow(rows[7]);
                sums.addRow(rows[8]);
                sums.endBand();
                if (!sums.hasForeign()) {
                    return sums.isValid();
                }
            } catch (ArrayIndexOutOfBoundsException notAscii) {
                // Grid.of names the symbol. A test of our own would come on top of the tables' bounds checks.
            }
        }
        return conflicts(Grid.of(rows)).isValid();
    }

    /** The sums of a 9×9 grid's three stacks so far. It never escapes, so the JIT keeps it in registers. */
    private static final class Sums {
        private long left;
        private long middle;
        private long right;

        /** The bits in the sums of all finished rows and boxes. */
        private int bits;

        void addRow(char[] c) {
            if (c.length == 9) {
                addRow(three(c, 0), three(c, 3), three(c, 6));
            } else {
                left += FOREIGN;
            }
        }

        void addRow(long first, long second, long third) {
            left += first;
            middle += second;
            right += third;
            bits += Long.bitCount((first + second + third) & UNIT);
        }

        void endBand() {
            bits += Long.bitCount(left & UNIT) + Long.bitCount(middle & UNIT) + Long.bitCount(right & UNIT);
            left &= ~UNIT;
            middle &= ~UNIT;
            right &= ~UNIT;
        }

        boolean isValid() {
            int columns =
                    Long.bitCount(left & COLUMNS) + Long.bitCount(middle & COLUMNS) + Long.bitCount(right & COLUMNS);
            return bits + columns == 3 * ((left + middle + right) >>> 48);
        }

        boolean hasForeign() {
            return (left | middle | right) >= FOREIGN;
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
