package org.puzzlebox.sudoku.internal;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.sudoku.internal.valid.MapValidator;

/** LeetCode 36, which does not ask for the clashing cells. */
final class IsValidSudoku implements LeetCodeProblem<Grid, Boolean> {
    /** Returns a grid as both LeetCode problems pass it. */
    static Object[] symbols(Grid grid) {
        byte[] cells = Shared.cells(grid);
        char[][] rows = new char[grid.size()][];
        for (int r = 0; r < rows.length; r++) {
            rows[r] = new char[rows.length];
            for (int c = 0; c < rows.length; c++) {
                rows[r][c] = Symbols.symbol(cells[r * rows.length + c]);
            }
        }
        return new Object[] {rows};
    }

    @Override
    public PuzzleId<Grid, Boolean> id() {
        return new PuzzleId<>(Sudoku.VALID_ID.name(), Grid.class, Boolean.class);
    }

    @Override
    public String methodName() {
        return "isValidSudoku";
    }

    @Override
    public MethodType methodType() {
        return MethodType.methodType(boolean.class, char[][].class);
    }

    @Override
    public Object[] arguments(Grid grid) {
        return symbols(grid);
    }

    @Override
    public Boolean answer(Object[] arguments, @Nullable Object returned) {
        return (Boolean) requireNonNull(returned, "isValidSudoku returned null");
    }

    @Override
    public boolean withinLimits(Grid grid) {
        return grid.size() == 9;
    }

    @Override
    public String line(Boolean valid) {
        return valid.toString();
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, Boolean valid) {
        return new Fields().put("valid", valid).put("conflicts", null).toMap();
    }

    @Override
    public String text(Grid grid, Boolean valid, Style style) {
        return style.bold(valid ? "valid" : "invalid") + "\n" + GridText.draw(grid, grid, List.of(), style);
    }

    @Override
    public Judge<Grid, Boolean> judge(Solver<Grid, Boolean> solver) {
        return (grid, valid) -> {
            Validity right = new MapValidator().solve(grid);
            return valid == right.isValid()
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(line(!valid), GridText.validity(grid, right, Style.PLAIN), false);
        };
    }
}
