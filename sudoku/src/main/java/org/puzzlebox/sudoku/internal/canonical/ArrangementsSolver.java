package org.puzzlebox.sudoku.internal.canonical;

import com.google.auto.service.AutoService;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Canonical;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** The reference: tries both turns with all 1,296 orders of the columns, and for each the rows that can still be least. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class ArrangementsSolver implements Solver<Grid, Canonical> {
    private final byte[] form = new byte[81];
    private final byte[] best = new byte[81];
    private long automorphisms;
    private long rowsTried;

    @Override
    public PuzzleId<Grid, Canonical> puzzle() {
        return Sudoku.CANONICAL_ID;
    }

    @Override
    public String name() {
        return "arrangements";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public boolean accepts(Grid grid) {
        return grid.size() == 9;
    }

    @Override
    public Canonical solve(Grid grid) {
        Arrays.fill(best, Byte.MAX_VALUE);
        byte[] cells = Shared.cells(grid);
        List<List<Integer>> orders = List.copyOf(Collections2.permutations(List.of(0, 1, 2)));
        for (List<List<Integer>> choice : Lists.cartesianProduct(orders, orders, orders, orders)) {
            SearchInterruptedException.throwIfInterrupted();
            int[] columns = new int[9];
            Arrays.setAll(
                    columns,
                    at -> 3 * choice.get(3).get(at / 3) + choice.get(at / 3).get(at % 3));
            addRow((row, at) -> cells[9 * row + columns[at]], 0, 0, 0, new byte[10]);
            addRow((row, at) -> cells[9 * columns[at] + row], 0, 0, 0, new byte[10]);
        }
        return new Canonical(Shared.adopt(Shape.CLASSIC, best.clone()), automorphisms);
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("rows", rowsTried);
    }

    /** Takes the digits' names so far, with their number in the place of the blank's. */
    private void addRow(IntBinaryOperator digitAt, int count, int used, int last, byte[] names) {
        int order = Arrays.compare(form, 0, 9 * count, best, 0, 9 * count);
        if (count == 9 && order <= 0) {
            automorphisms = order < 0 ? 1 : automorphisms + 1;
            System.arraycopy(form, 0, best, 0, 81);
        }
        for (int row = 0; row < 9 && order <= 0; row++) {
            if (((used >>> row) & 1) == 0 && (count % 3 == 0 || row / 3 == last / 3)) {
                rowsTried++;
                byte[] more = names.clone();
                for (int at = 0; at < 9; at++) {
                    int digit = digitAt.applyAsInt(row, at);
                    if (digit != 0 && more[digit] == 0) {
                        more[digit] = ++more[0];
                    }
                    form[9 * count + at] = digit == 0 ? 0 : more[digit];
                }
                addRow(digitAt, count + 1, used | (1 << row), row, more);
            }
        }
    }
}
