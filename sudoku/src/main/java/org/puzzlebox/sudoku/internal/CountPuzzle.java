package org.puzzlebox.sudoku.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.cases.GridMeasures;
import org.puzzlebox.sudoku.internal.cases.GridWorkloads;
import org.puzzlebox.sudoku.internal.cases.SmallGrids;
import org.puzzlebox.sudoku.internal.solve.Algorithm;
import org.puzzlebox.sudoku.internal.solve.GridSolver;
import org.puzzlebox.sudoku.internal.valid.Bitmask;

/** The {@code sudoku-count} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class CountPuzzle extends GridPuzzle<Long> {
    private final long limit;

    /** For ServiceLoader. */
    public CountPuzzle() {
        this(Long.MAX_VALUE);
    }

    private CountPuzzle(long limit) {
        this.limit = limit;
    }

    @Override
    public Map<String, String> options() {
        return Map.of(GridSolver.LIMIT, "stop counting at so many solutions");
    }

    @Override
    public Puzzle<Grid, Long> with(Map<String, String> settings) {
        String value = requireNonNull(settings.get(GridSolver.LIMIT));
        checkArgument(value.matches("[1-9]\\d{0,17}"), "limit takes a whole number from 1");
        return new CountPuzzle(Long.parseLong(value));
    }

    @Override
    public PuzzleId<Grid, Long> id() {
        return Sudoku.COUNT_ID;
    }

    @Override
    public String description() {
        return "the number of solutions";
    }

    @Override
    public List<Workload<Grid>> workloads() {
        return GridWorkloads.forCounting();
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return GridWorkloads.SIZE_AND_CLUES;
    }

    @Override
    public Workload<Grid> workload(Map<String, Integer> values) {
        return GridWorkloads.forCounting(values);
    }

    @Override
    public String line(Long count) {
        return Long.toString(Math.min(count, limit));
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, Long count) {
        return new Fields().put("count", Math.min(count, limit)).toMap();
    }

    @Override
    public String text(Grid grid, Long count, Style style) {
        List<Validity.Cell> clash = Bitmask.validate(grid).conflicts();
        String why = clash.isEmpty() ? "" : ": the cells in brackets clash";
        return style.bold((count >= limit ? "at least " : "") + Plural.of(Math.min(count, limit), "solution") + why)
                + "\n" + GridText.draw(grid, grid, clash, style);
    }

    @Override
    public Judge<Grid, Long> judge(Solver<Grid, Long> solver) {
        Algorithm authority = authorityOver(solver);
        return (grid, count) -> {
            long right = authority.search(grid, limit).count();
            if (right == Math.min(count, limit)) {
                return Verdict.RIGHT;
            }
            String some = Sudoku.solutions(grid)
                    .limit(8)
                    .map(solution -> "\n" + solution)
                    .collect(joining());
            return new Verdict.Wrong(line(right), text(grid, right, Style.PLAIN) + some, count >= 0 && count < right);
        };
    }

    @Override
    public List<Example<Grid>> examples() {
        return List.of(
                GridCases.example(GridCases.PUZZLE, "1"),
                GridCases.example(GridCases.SOLUTION, "1"),
                GridCases.example("531" + GridCases.PUZZLE.substring(3), "0"),
                GridCases.starting("44", "0"),
                GridCases.example(".".repeat(16), "288"),
                GridCases.example("1234" + ".".repeat(12), "12"),
                GridCases.example("123456456123" + ".".repeat(24), "1408"));
    }

    @Override
    public Stream<Grid> hardBoards() {
        return GridCases.forSolving();
    }

    @Override
    public Stream<Grid> smallBoards() {
        return SmallGrids.forSolving();
    }

    @Override
    public Map<String, Integer> measures(Grid grid) {
        return GridMeasures.forCounting(grid);
    }

    @Override
    public long steps(Grid grid, long most) {
        return GridMeasures.stepsToCount(grid, most);
    }

    @Override
    public Stream<Grid> smaller(Grid grid) {
        return GridCases.withLessToDo(grid);
    }
}
