package org.puzzlebox.sudoku.internal;

import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Printable;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** LeetCode 37, which promises one solution and has it written into the array. That array is the answer. */
final class SolveSudoku implements LeetCodeProblem<Grid, char[][]> {
    @Override
    public PuzzleId<Grid, char[][]> id() {
        return new PuzzleId<>(Sudoku.ID.name(), Grid.class, char[][].class);
    }

    @Override
    public String methodName() {
        return "solveSudoku";
    }

    @Override
    public MethodType methodType() {
        return MethodType.methodType(void.class, char[][].class);
    }

    @Override
    public Object[] arguments(Grid grid) {
        return IsValidSudoku.symbols(grid);
    }

    @Override
    public char[][] answer(Object[] arguments, @Nullable Object returned) {
        return (char[][]) arguments[0];
    }

    @Override
    public boolean withinLimits(Grid grid) {
        return grid.size() == 9 && Sudoku.count(grid, 2) == 1;
    }

    /** A solution that finds nothing can only leave cells empty. */
    @Override
    public String line(char[][] rows) {
        String symbols = Arrays.stream(rows).map(String::new).collect(joining());
        return symbols.indexOf('.') >= 0 ? "none" : Printable.of(symbols);
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, char[][] rows) {
        return new Fields()
                .put("status", null)
                .put("solution", line(rows).equals("none") ? null : line(rows))
                .toMap();
    }

    @Override
    public String text(Grid grid, char[][] rows, Style style) {
        try {
            return GridText.draw(Grid.of(rows), grid, List.of(), style);
        } catch (BoardFormatException e) {
            return line(rows);
        }
    }

    @Override
    public Judge<Grid, char[][]> judge(Solver<Grid, char[][]> solver) {
        Fastest authority = new Fastest();
        return (grid, rows) -> {
            Optional<String> fault = fault(grid, rows);
            if (fault.isEmpty()) {
                return Verdict.RIGHT;
            }
            Answer right = authority.search(grid, 2).answer();
            String expected = right.solution().map(Grid::toLine).orElse("none");
            return expected.equals(line(rows))
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(
                            expected, fault.get() + "\n" + GridText.answer(grid, right, Style.PLAIN), false);
        };
    }

    private static Optional<String> fault(Grid puzzle, char[][] rows) {
        try {
            return Solutions.fault(puzzle, Grid.of(rows));
        } catch (BoardFormatException e) {
            return Optional.of("In its grid, " + e.getMessage() + ".");
        }
    }
}
