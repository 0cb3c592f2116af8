package org.puzzlebox.sudoku.internal.cases;

import java.util.LinkedHashMap;
import java.util.Map;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.cases.TextbookSearch.Order;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** What makes grids differ, for each question that is asked of them. */
public final class GridMeasures {
    /** Plain backtracking looks through three units for each of nine digits. */
    private static final int STEPS_FOR_A_CALL = 150;

    /** No search goes on for longer only to be measured. */
    private static final int MOST_CALLS = 1 << 20;

    /** Few solutions take the digits or the cells in another order, so those have to be cheap only to this part. */
    private static final int RARER = 2;

    /** Choosing the cell with the fewest candidates looks at every blank. */
    private static final int STEPS_FOR_A_CHOICE = 600;

    private static final int STEPS_FOR_A_SOLUTION = 5_000;

    private static final int MOST_SOLUTIONS = 10_000;

    private GridMeasures() {}

    /** Measures how a puzzle's clues lie, and how the textbook methods get on with it. */
    public static Map<String, Integer> forSolving(Grid grid) {
        Map<String, Integer> measures = ofSize(grid);
        if (grid.size() != 9) {
            return measures;
        }
        TextbookSearch choosing = new TextbookSearch(grid, Order.FEWEST_CANDIDATES, MOST_CALLS);
        TextbookSearch forwards = new TextbookSearch(grid, Order.FORWARDS, MOST_CALLS);
        measures.put("nested guesses", choosing.deepestGuess());
        measures.put("calls in reading order", roughly(forwards.callsToSolve()));
        measures.put("calls by fewest candidates", roughly(choosing.callsToSolve()));
        Grid solution = new Fastest().search(grid, 1).first();
        if (solution != null) {
            SinglesPlay play = new SinglesPlay(grid, solution);
            measures.put("passes of naked singles", play.nakedPasses);
            measures.put("passes of hidden singles", play.hiddenPasses);
            measures.put("guesses beyond singles", play.guesses);
            measures.put("candidates of a guess", play.widestGuess);
        }
        putLayout(grid, measures);
        return measures;
    }

    /** Returns the steps of the slowest of the usual ways to backtrack. */
    public static long stepsToSolve(Grid grid, long most) {
        if (grid.size() != 9) {
            return (long) STEPS_FOR_A_CHOICE * Shared.cells(grid).length;
        }
        long mostCalls = most / STEPS_FOR_A_CALL * RARER + RARER;
        TextbookSearch forwards = new TextbookSearch(grid, Order.FORWARDS, mostCalls);
        long steps = Math.max(STEPS_FOR_A_CALL * forwards.callsToSolve(), STEPS_FOR_A_CALL / RARER * forwards.calls());
        if (steps <= most) {
            steps = Math.max(
                    steps, STEPS_FOR_A_CALL / RARER * new TextbookSearch(grid, Order.BACKWARDS, mostCalls).calls());
        }
        if (steps <= most) {
            steps = Math.max(
                    steps,
                    STEPS_FOR_A_CHOICE
                            * new TextbookSearch(grid, Order.FEWEST_CANDIDATES, most / STEPS_FOR_A_CHOICE).calls());
        }
        return steps;
    }

    /** Keeps three binary digits, since a few calls more or less make no grid different. */
    private static int roughly(long calls) {
        return (int) (calls & -Math.max(1, Long.highestOneBit(calls) >> 2));
    }

    /** Measures how a grid's clues lie, and how many solutions it has. */
    public static Map<String, Integer> forCounting(Grid grid) {
        Map<String, Integer> measures = ofSize(grid);
        if (grid.size() <= 9) {
            measures.put("solutions", (int)
                    new Fastest().search(grid, MOST_SOLUTIONS).count());
            putLayout(grid, measures);
        }
        return measures;
    }

    /** Returns the steps that it takes to go through a grid's solutions one by one. */
    public static long stepsToCount(Grid grid, long most) {
        long solutions =
                new Fastest().search(grid, most / STEPS_FOR_A_SOLUTION + 1).count();
        return STEPS_FOR_A_SOLUTION * (solutions + grid.size());
    }

    /** Measures only how a grid's clues lie. */
    public static Map<String, Integer> ofLayout(Grid grid) {
        Map<String, Integer> measures = ofSize(grid);
        putLayout(grid, measures);
        return measures;
    }

    /** Returns a map that more measures can be put in. */
    public static Map<String, Integer> ofSize(Grid grid) {
        Map<String, Integer> measures = new LinkedHashMap<>();
        measures.put("rows", grid.size());
        measures.put("blanks", grid.size() * grid.size() - grid.clues());
        return measures;
    }

    private static void putLayout(Grid grid, Map<String, Integer> measures) {
        byte[] cells = Shared.cells(grid);
        int size = grid.size();
        int[] units = Units.of(size);
        int[] clues = new int[3 * size];
        int digits = 1;
        for (int i = 0; i < units.length; i++) {
            clues[units[i]] += cells[i / 3] == 0 ? 0 : 1;
            digits |= 1 << cells[i / 3];
        }
        int[] empty = new int[3];
        int full = 0;
        for (int unit = 0; unit < clues.length; unit++) {
            empty[unit / size] += clues[unit] == 0 ? 1 : 0;
            full += clues[unit] == size ? 1 : 0;
        }
        measures.put("empty rows", empty[0]);
        measures.put("empty columns", empty[1]);
        measures.put("empty boxes", empty[2]);
        measures.put("full units", full);
        measures.put("least digit with no clue", Integer.numberOfTrailingZeros(~digits) % (size + 1));
    }

    /** Measures which units of a grid are broken, where, and how well they hide it. */
    public static Map<String, Integer> forValidating(Grid grid) {
        byte[] cells = Shared.cells(grid);
        int size = grid.size();
        int[] units = Units.of(size);
        int[] copies = new int[3 * size * (size + 1)];
        Unit[] tallies = new Unit[3 * size];
        int firstClash = -1;
        int clashingDigits = 0;
        for (int i = 0; i < units.length; i++) {
            int digit = cells[i / 3];
            if (tallies[units[i]] == null) {
                tallies[units[i]] = new Unit();
            }
            if (digit != 0) {
                int copy = ++copies[units[i] * (size + 1) + digit];
                tallies[units[i]].add(digit, copy);
                firstClash = copy > 1 && firstClash < 0 ? i / 3 : firstClash;
                clashingDigits |= copy > 1 ? 1 << digit : 0;
            }
        }
        Unit whole = new Unit();
        for (int digit = 1; digit <= size; digit++) {
            whole.add(digit, 1);
        }
        int broken = 0;
        int kinds = 0;
        int mostCopies = 0;
        int fewestCopies = 0;
        int notFull = 0;
        int wrongSum = 0;
        int wrongXor = 0;
        int wrongProduct = 0;
        for (int i = 0; i < tallies.length; i++) {
            Unit unit = tallies[i];
            if (unit.mostCopies > 1) {
                boolean full = unit.digits == size;
                kinds |= 1 << (i / size);
                mostCopies = Math.max(mostCopies, unit.mostCopies);
                fewestCopies = broken++ == 0 ? unit.mostCopies : Math.min(fewestCopies, unit.mostCopies);
                notFull += full ? 0 : 1;
                wrongSum += full && unit.sum == whole.sum ? 0 : 1;
                wrongXor += full && unit.xor == whole.xor ? 0 : 1;
                wrongProduct += full && unit.product == whole.product ? 0 : 1;
            }
        }
        Map<String, Integer> measures = new LinkedHashMap<>();
        measures.put("rows", size);
        measures.put("digits", grid.clues());
        measures.put("broken units", broken);
        measures.put("blanks", cells.length - grid.clues());
        measures.put("kinds of broken unit, a bit for each", kinds);
        measures.put("most copies in a unit", mostCopies);
        measures.put("digits that clash", Integer.bitCount(clashingDigits));
        if (broken > 0) {
            measures.put("fewest copies in a broken unit", fewestCopies);
            measures.put("least digit that clashes", Integer.numberOfTrailingZeros(clashingDigits) - 1);
            measures.put("row of the first clash", firstClash / size);
            measures.put("column of the first clash", firstClash % size);
            measures.put("broken units with a blank", notFull);
            measures.put("broken units that a sum shows", wrongSum);
            measures.put("broken units that an exclusive or shows", wrongXor);
            measures.put("broken units that a product shows", wrongProduct);
        }

        return measures;
    }

    /** The digits of one unit, and the checksums that a validator might trust. */
    private static final class Unit {
        int digits;
        int mostCopies;
        int sum;
        int xor;
        long product = 1;

        void add(int digit, int copy) {
            digits++;
            mostCopies = Math.max(mostCopies, copy);
            sum += digit;
            xor ^= digit;
            product *= digit;
        }
    }
}
