package org.puzzlebox.sudoku.internal.valid;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** Counts each digit in three tables, for rows, columns and boxes. A cell clashes if any of its counts exceeds 1. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class TableValidator implements Solver<Grid, Validity> {
    private long digits;

    @Override
    public PuzzleId<Grid, Validity> puzzle() {
        return Sudoku.VALID_ID;
    }

    @Override
    public String name() {
        return "table";
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public Validity solve(Grid grid) {
        Shape shape = Shared.shape(grid);
        int size = grid.size();
        byte[] inRow = new byte[size * size];
        byte[] inColumn = new byte[size * size];
        byte[] inBox = new byte[size * size];
        int most = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int digit = grid.get(row, column) - 1;
                if (digit >= 0) {
                    digits++;
                    most = Math.max(most, ++inRow[row * size + digit]);
                    most = Math.max(most, ++inColumn[column * size + digit]);
                    most = Math.max(most, ++inBox[shape.box(row, column) * size + digit]);
                }
            }
        }
        List<Validity.Cell> conflicts = new ArrayList<>();
        for (int row = 0; row < size && most > 1; row++) {
            for (int column = 0; column < size; column++) {
                int digit = grid.get(row, column) - 1;
                if (digit >= 0
                        && inRow[row * size + digit]
                                        + inColumn[column * size + digit]
                                        + inBox[shape.box(row, column) * size + digit]
                                > 3) {
                    conflicts.add(new Validity.Cell(row, column));
                }
            }
        }
        return new Validity(conflicts);
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("digits", digits);
    }
}
