package org.puzzlebox.sudoku.internal.canonical;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import org.puzzlebox.sudoku.Canonical;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/**
 * Finds the strict minlex form by branch and bound, a cell of the form at a time.
 *
 * <p>Rows, stacks and columns are chosen only when a cell needs them. Those that have been blank so far are all alike,
 * and come first, so they stay unchosen: a sparse puzzle has few branches. A branch ends at the first cell that is
 * greater than in the best form so far.
 */
public final class Minlex {
    private static final int UNCHOSEN = -1;

    /** The rows that are settled by each search. */
    private static final int[] STAGES = {3, 9};

    /** The orders of up to three things. */
    private static final int[] FACTORIAL = {1, 1, 2, 6};

    private final byte[] best = new byte[81];
    private final byte[][] turned = new byte[2][81];

    /** By row of both turns: its clues as bits. */
    private final int[] clues = new int[18];

    // By place in the form: what stands there.
    private final int[] rows = new int[9];
    private final int[] stacks = new int[3];
    private final int[] columns = new int[9];

    /** By digit: its name in the form, or 0. */
    private final byte[] labels = new byte[10];

    private byte[] cells = turned[0];
    private int turn;
    private int lastRow;
    private int known;
    private long automorphisms;

    /** The first rows, of both turns, from which the best form so far was reached, as bits. */
    private int leaders;

    // The choices that gave the best form.
    private final int[] bestRows = new int[9];
    private final int[] bestStacks = new int[3];
    private final int[] bestColumns = new int[9];
    private final byte[] bestLabels = new byte[10];
    private int bestTurn;

    /** Finds the form of a 9×9 grid, and returns this. */
    public Minlex of(Grid grid) {
        checkArgument(grid.size() == 9, "only a 9x9 grid has a canonical form");
        byte[] given = Shared.cells(grid);
        Arrays.fill(clues, 0);
        for (int cell = 0; cell < 81; cell++) {
            int clue = given[cell] == 0 ? 0 : 1;
            turned[0][cell] = turned[1][cell % 9 * 9 + cell / 9] = given[cell];
            clues[cell / 9] |= clue << (cell % 9);
            clues[9 + cell % 9] |= clue << (cell / 9);
        }

        Arrays.fill(stacks, UNCHOSEN);
        Arrays.fill(columns, UNCHOSEN);
        known = 0;
        // Trying the emptiest first rows first makes the others end at once.
        long[] firsts = new long[18];
        Arrays.setAll(firsts, row -> ((long) leastPattern(clues[row]) << 5) | row);
        Arrays.sort(firsts);
        // A branch that is about to be beaten in its first rows is not worth following to the last.
        leaders = -1;
        for (int height : STAGES) {
            int hopeful = leaders;
            lastRow = height;
            automorphisms = 0;
            for (long first : firsts) {
                int row = (int) first & 31;
                if ((hopeful & (1 << row)) != 0) {
                    turn = row / 9;
                    cells = turned[turn];
                    rows[0] = row % 9;
                    fill(0, 1 << rows[0], 0, 1);
                }
            }
        }
        return this;
    }

    private static int leastPattern(int row) {
        int a = Integer.bitCount(row & 7);
        int b = Integer.bitCount(row & 070);
        int c = Integer.bitCount(row & 0700);
        int least = Math.min(a, Math.min(b, c));
        int most = Math.max(a, Math.max(b, c));
        return 16 * least + 4 * (a + b + c - least - most) + most;
    }

    /** Fills the form from a cell on. Takes the rows and columns that are in use as bits, and the next label. */
    private void fill(int start, int usedRows, int usedColumns, int label) {
        int row = rows[start / 9];
        int free = clues[9 * turn + row] & ~usedColumns;
        int at = start;
        int next = label;
        int named = 0;
        for (int end = start - start % 9 + 9; at < end; at++) {
            int place = at % 9;
            int digit = columns[place] == UNCHOSEN ? 0 : cells[9 * row + columns[place]];
            if (columns[place] == UNCHOSEN && mustChoose(place, free, usedColumns)) {
                choose(at, free, usedRows, usedColumns, next);
                break;
            } else if (digit != 0 && labels[digit] == 0) {
                labels[digit] = (byte) next++;
                named |= 1 << digit;
            }
            if (!admit(at, labels[digit])) {
                break;
            } else if (place == 8) {
                nextRow(at / 9 + 1, usedRows, usedColumns, next);
            }
        }
        for (; named != 0; named &= named - 1) {
            labels[Integer.numberOfTrailingZeros(named)] = 0;
        }
    }

    /** The unchosen come first, so their clues need as many of the last places. */
    private boolean mustChoose(int place, int free, int usedColumns) {
        int stack = stacks[place / 3];
        if (stack != UNCHOSEN) {
            int own = 7 << (3 * stack);
            int withClue = Integer.bitCount(free & own);
            return withClue > 0 && place % 3 + withClue + Integer.bitCount(usedColumns & own) >= 3;
        }
        return place / 3 + Integer.bitCount(stacksOf(free | usedColumns) | chosenStacks()) >= 3;
    }

    private static int stacksOf(int some) {
        return ((some & 7) != 0 ? 1 : 0) | ((some & 070) != 0 ? 2 : 0) | ((some & 0700) != 0 ? 4 : 0);
    }

    private int chosenStacks() {
        // Shifting by UNCHOSEN sets the sign bit.
        return ((1 << stacks[0]) | (1 << stacks[1]) | (1 << stacks[2])) & 7;
    }

    private void choose(int at, int free, int usedRows, int usedColumns, int label) {
        int place = at % 9;
        int stack = stacks[place / 3];
        if (stack == UNCHOSEN) {
            for (int rest = stacksOf(free) & ~chosenStacks(); rest != 0; rest &= rest - 1) {
                stacks[place / 3] = Integer.numberOfTrailingZeros(rest);
                fill(at, usedRows, usedColumns, label);
            }
            stacks[place / 3] = UNCHOSEN;
        } else {
            for (int rest = free & (7 << (3 * stack)); rest != 0; rest &= rest - 1) {
                columns[place] = Integer.numberOfTrailingZeros(rest);
                fill(at, usedRows, usedColumns | (rest & -rest), label);
            }
            columns[place] = UNCHOSEN;
        }
    }

    /** Returns whether a cell of the form is no greater than the best. If it is less, what came after is forgotten. */
    private boolean admit(int at, byte label) {
        if (at < known && label >= best[at]) {
            return label == best[at];
        }
        best[at] = label;
        known = at + 1;
        automorphisms = 0;
        return true;
    }

    private void nextRow(int place, int usedRows, int usedColumns, int label) {
        if (place == lastRow) {
            reachEnd(usedColumns);
            return;
        }
        int allowed = place % 3 == 0 ? 0777 : 7 << (rows[place - 1] / 3 * 3);
        for (int rest = allowed & ~usedRows; rest != 0; rest &= rest - 1) {
            rows[place] = Integer.numberOfTrailingZeros(rest);
            fill(9 * place, usedRows | (rest & -rest), usedColumns, label);
        }
    }

    /** The stacks and columns that are blank throughout can be in any order. */
    private void reachEnd(int usedColumns) {
        if (automorphisms == 0) {
            System.arraycopy(rows, 0, bestRows, 0, 9);
            System.arraycopy(stacks, 0, bestStacks, 0, 3);
            System.arraycopy(columns, 0, bestColumns, 0, 9);
            System.arraycopy(labels, 0, bestLabels, 0, 10);
            bestTurn = turn;
            leaders = 0;
        }
        leaders |= 1 << (9 * turn + rows[0]);
        long orders = FACTORIAL[3 - Integer.bitCount(chosenStacks())];
        for (int stack = 0; stack < 3; stack++) {
            orders *= FACTORIAL[3 - Integer.bitCount(usedColumns & (7 << (3 * stack)))];
        }
        automorphisms += orders;
    }

    /** Returns the form. */
    public Canonical canonical() {
        return new Canonical(Shared.adopt(Shape.CLASSIC, best.clone()), automorphisms);
    }

    /** Returns the grid's candidates, each as cell × 9 + digit from 0, in the order of the form's. It must have one solution. */
    public int[] order() {
        // Such a grid lacks at most one digit, and has at most one blank column in a stack, which comes first.
        int[] sources = bestColumns.clone();
        for (int first = 0; first < 9; first += 3) {
            sources[first] = 9 * bestStacks[first / 3] + 3 - sources[first + 1] - sources[first + 2];
        }
        int[] order = new int[729];
        for (int at = 0; at < 81; at++) {
            int cell = bestTurn == 0 ? 9 * bestRows[at / 9] + sources[at % 9] : 9 * sources[at % 9] + bestRows[at / 9];
            for (int digit = 1; digit <= 9; digit++) {
                order[9 * at + (bestLabels[digit] + 8) % 9] = 9 * cell + digit - 1;
            }
        }
        return order;
    }
}
