package org.puzzlebox.sudoku.internal;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.cases.GridMeasures;
import org.puzzlebox.sudoku.internal.cases.GridWorkloads;
import org.puzzlebox.sudoku.internal.cases.Mutations;
import org.puzzlebox.sudoku.internal.cases.SmallGrids;
import org.puzzlebox.sudoku.internal.valid.MapValidator;
import org.puzzlebox.sudoku.internal.valid.TableValidator;

/** The {@code sudoku-valid} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class ValidPuzzle extends GridPuzzle<Validity> {
    @Override
    public PuzzleId<Grid, Validity> id() {
        return Sudoku.VALID_ID;
    }

    @Override
    public String description() {
        return "whether no row, column or box holds a digit twice (LeetCode 36)";
    }

    @Override
    public List<Workload<Grid>> workloads() {
        return GridWorkloads.forValidating();
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return GridWorkloads.SIZE_AND_CLUES;
    }

    @Override
    public Workload<Grid> workload(Map<String, Integer> values) {
        return GridWorkloads.forValidating(values);
    }

    @Override
    public String line(Validity validity) {
        return Boolean.toString(validity.isValid());
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, Validity validity) {
        return new Fields()
                .put("valid", validity.isValid())
                .put("conflicts", conflicts(validity))
                .toMap();
    }

    private static List<List<Integer>> conflicts(Validity validity) {
        return validity.conflicts().stream()
                .map(cell -> List.of(cell.row(), cell.column()))
                .toList();
    }

    @Override
    public String text(Grid grid, Validity validity, Style style) {
        return GridText.validity(grid, validity, style);
    }

    @Override
    public Judge<Grid, Validity> judge(Solver<Grid, Validity> solver) {
        Solver<Grid, Validity> authority = solver instanceof MapValidator ? new TableValidator() : new MapValidator();
        return (grid, answer) -> {
            Validity right = authority.solve(grid);
            if (Set.copyOf(right.conflicts()).equals(Set.copyOf(answer.conflicts()))) {
                return Verdict.RIGHT;
            }
            String named = answer.isValid() ? "" : "It names the cells " + conflicts(answer) + ".\n";
            return new Verdict.Wrong(line(right), named + text(grid, right, Style.PLAIN), false);
        };
    }

    @Override
    public List<Example<Grid>> examples() {
        return List.of(
                GridCases.example(GridCases.PUZZLE, "true"),
                GridCases.example("8" + GridCases.PUZZLE.substring(1), "false"),
                GridCases.example(GridCases.SOLUTION, "true"),
                GridCases.starting("", "true"),
                GridCases.starting("9.......9", "false"),
                GridCases.starting("1........1", "false"),
                GridCases.starting("5...................5", "false"),
                GridCases.starting("333", "false"),
                GridCases.starting("12345678.........9", "true"));
    }

    @Override
    public Stream<Grid> hardBoards() {
        return Stream.concat(GridCases.found(id()), GridCases.forValidating());
    }

    @Override
    public Stream<Grid> smallBoards() {
        return SmallGrids.forValidating();
    }

    @Override
    public Map<String, Integer> measures(Grid grid) {
        return GridMeasures.forValidating(grid);
    }

    @Override
    public long steps(Grid grid, long most) {
        return 10L * grid.size() * grid.size();
    }

    @Override
    public Optional<Grid> mutate(Grid grid, Random random) {
        return Optional.of(Mutations.breaking(grid, random));
    }

    @Override
    public Stream<Grid> smaller(Grid grid) {
        return GridCases.withFewerClues(grid);
    }

    @Override
    public Optional<LeetCodeProblem<Grid, ?>> leetCode() {
        return Optional.of(new IsValidSudoku());
    }
}
