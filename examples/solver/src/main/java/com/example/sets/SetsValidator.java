package com.example.sets;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;

/** Gathers the cells of each digit in each row, column and box. Those that are not alone there clash. */
public final class SetsValidator implements Solver<Grid, Validity> {
    private record DigitInUnit(int digit, String kind, int unit) {}

    @Override
    public PuzzleId<Grid, Validity> puzzle() {
        return Sudoku.VALID_ID;
    }

    @Override
    public String name() {
        return "sets";
    }

    @Override
    public Validity solve(Grid grid) {
        Map<DigitInUnit, Validity.Cell> first = new HashMap<>();
        Set<Validity.Cell> clashing =
                new TreeSet<>(Comparator.comparingInt(Validity.Cell::row).thenComparingInt(Validity.Cell::column));
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.size(); column++) {
                Validity.Cell cell = new Validity.Cell(row, column);
                for (DigitInUnit key : keys(grid, row, column)) {
                    Validity.Cell earlier = first.putIfAbsent(key, cell);
                    if (earlier != null) {
                        Collections.addAll(clashing, earlier, cell);
                    }
                }
            }
        }
        return new Validity(List.copyOf(clashing));
    }

    private static List<DigitInUnit> keys(Grid grid, int row, int column) {
        int digit = grid.get(row, column);
        int box = row / grid.boxHeight() * grid.size() + column / grid.boxWidth();
        return digit == 0
                ? List.of()
                : List.of(
                        new DigitInUnit(digit, "row", row),
                        new DigitInUnit(digit, "column", column),
                        new DigitInUnit(digit, "box", box));
    }
}
