package org.puzzlebox.sudoku.internal.logic;

import java.util.stream.IntStream;
import org.puzzlebox.sudoku.internal.grid.Shape;

/**
 * The 9×9 grid as tables. Cells and digits count from 0. Units are the rows, then the columns, then the boxes, and a set
 * of digits, or of places in a unit, is nine bits.
 */
final class Geometry {
    static final int COLUMNS = 9;
    static final int BOXES = 18;
    static final int UNITS = 27;
    static final int ALL = 511;

    /** By unit, then place. */
    static final int[][] CELLS = new int[UNITS][9];

    /** By cell × 3 + kind of unit: that unit, and the cell's place in it as a bit. */
    static final int[] UNIT = Shape.CLASSIC.units();

    static final int[] PLACE = new int[UNIT.length];

    /** By cell: the twenty others that share a unit with it. */
    static final int[][] PEERS = new int[81][20];

    static {
        int[] filled = new int[UNITS];
        for (int i = 0; i < UNIT.length; i++) {
            PLACE[i] = 1 << filled[UNIT[i]];
            CELLS[UNIT[i]][filled[UNIT[i]]++] = i / 3;
        }
        for (int cell = 0; cell < 81; cell++) {
            for (int other = 0, count = 0; other < 81; other++) {
                if (sees(cell, other)) {
                    PEERS[cell][count++] = other;
                }
            }
        }
    }

    private Geometry() {}

    static boolean sees(int cell, int other) {
        int a = 3 * cell;
        int b = 3 * other;
        return a != b && (UNIT[a] == UNIT[b] || UNIT[a + 1] == UNIT[b + 1] || UNIT[a + 2] == UNIT[b + 2]);
    }

    /** Returns a cell's place in a unit as a bit, or 0 if it is not in it. */
    static int placeIn(int unit, int cell) {
        int at = 3 * cell + unit / 9;
        return UNIT[at] == unit ? PLACE[at] : 0;
    }

    static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    static int size(int set) {
        return Integer.bitCount(set);
    }

    static IntStream members(int set) {
        return IntStream.range(0, 9).filter(bit -> ((set >>> bit) & 1) != 0);
    }

    static IntStream cells(int unit, int places) {
        return members(places).map(place -> CELLS[unit][place]);
    }
}
