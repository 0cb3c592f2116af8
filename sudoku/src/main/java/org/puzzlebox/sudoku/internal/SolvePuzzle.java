package org.puzzlebox.sudoku.internal;

import com.google.auto.service.AutoService;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.TextOutput;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Recipe;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.cases.GridMeasures;
import org.puzzlebox.sudoku.internal.cases.GridWorkloads;
import org.puzzlebox.sudoku.internal.cases.SmallGrids;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.sudoku.internal.solve.Algorithm;

/** The {@code sudoku} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class SolvePuzzle extends GridPuzzle<Answer> {
    private final @Nullable Recipe recipe;

    /** For ServiceLoader. */
    public SolvePuzzle() {
        this(null);
    }

    private SolvePuzzle(@Nullable Recipe recipe) {
        this.recipe = recipe;
    }

    @Override
    public Map<String, String> options() {
        return RecipeOptions.ALL;
    }

    @Override
    public Puzzle<Grid, Answer> with(Map<String, String> settings) {
        return new SolvePuzzle(RecipeOptions.parse(settings));
    }

    @Override
    public PuzzleId<Grid, Answer> id() {
        return Sudoku.ID;
    }

    @Override
    public String description() {
        return "a solution, and whether it is the only one (LeetCode 37)";
    }

    @Override
    public List<Workload<Grid>> workloads() {
        return recipe == null ? GridWorkloads.forSolving() : List.of(recipe.workload());
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return GridWorkloads.SIZE_AND_CLUES;
    }

    @Override
    public Workload<Grid> workload(Map<String, Integer> values) {
        return GridWorkloads.forSolving(recipe == null ? Recipe.ANY : recipe, values);
    }

    @Override
    public String line(Answer answer) {
        return answer.solution().map(solution -> line(solution, answer)).orElse("none");
    }

    @Override
    public String line(Grid grid, Answer answer) {
        if (answer instanceof Answer.Unique unique) {
            return Shared.inSymbolsOf(grid, unique.grid()).toLine();
        }
        return answer.solution()
                .map(solution -> Shared.inSymbolsOf(grid, solution) + " multiple")
                .orElse("none");
    }

    @Override
    public void writeLine(Grid grid, Answer answer, TextOutput output) {
        if (answer instanceof Answer.Unique unique && unique.grid().size() == grid.size()) {
            Symbols.write(Shared.cells(unique.grid()), Shared.alphabet(grid), output);
        } else {
            output.append(line(grid, answer));
        }
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, Answer answer) {
        String status =
                answer instanceof Answer.Unique ? "unique" : answer instanceof Answer.Multiple ? "multiple" : "none";
        return new Fields()
                .put("status", status)
                .put(
                        "solution",
                        answer.solution()
                                .map(solution ->
                                        Shared.inSymbolsOf(grid, solution).toLine())
                                .orElse(null))
                .toMap();
    }

    @Override
    public String text(Grid grid, Answer answer, Style style) {
        return GridText.answer(grid, answer, style);
    }

    @Override
    public Judge<Grid, Answer> judge(Solver<Grid, Answer> solver) {
        Algorithm authority = authorityOver(solver);
        return (grid, answer) -> {
            Answer right = authority.search(grid, 2).answer();
            Optional<String> fault = answer.solution().flatMap(solution -> Solutions.fault(grid, solution));
            if (fault.isEmpty() && right.getClass() == answer.getClass()) {
                return Verdict.RIGHT;
            }
            boolean onlyMissesSome = fault.isEmpty() && !(answer instanceof Answer.Multiple);
            return new Verdict.Wrong(
                    line(grid, right),
                    fault.map(text -> text + "\n").orElse("") + text(grid, right, Style.PLAIN),
                    onlyMissesSome);
        };
    }

    @Override
    public List<Example<Grid>> examples() {
        return List.of(
                GridCases.example(GridCases.PUZZLE, GridCases.SOLUTION),
                // No puzzle has fewer than 17 clues. Such puzzles, which Gordon Royle collected, are too rare for
                // our search to find. This one is arranged so that plain backtracking is quick on it.
                GridCases.example(
                        "..293.....5....1.6......8..4.32..........16.....7......1...65..................9.",
                        "162938457958472136734615829483269715597381642621754983319826574245197368876543291"),
                GridCases.example(GridCases.SOLUTION, GridCases.SOLUTION),
                GridCases.example(GridCases.SOLUTION.substring(0, 80) + ".", GridCases.SOLUTION),
                GridCases.example("531" + GridCases.PUZZLE.substring(3), "none"),
                GridCases.example("535" + GridCases.PUZZLE.substring(3), "none"),
                GridCases.example("35" + GridCases.SOLUTION.substring(2), "none"),
                GridCases.starting("7.........7", "none"),
                GridCases.starting("12345678.........9", "none"),
                GridCases.example("12....1..1.34..1", "1234341221434321"));
    }

    @Override
    public Stream<Grid> hardBoards() {
        return Streams.concat(GridCases.found(id()), GridCases.forSolving(), GridCases.sparse());
    }

    @Override
    public Stream<Grid> smallBoards() {
        return SmallGrids.forSolving();
    }

    @Override
    public Map<String, Integer> measures(Grid grid) {
        return GridMeasures.forSolving(grid);
    }

    @Override
    public long steps(Grid grid, long most) {
        return GridMeasures.stepsToSolve(grid, most);
    }

    @Override
    public Stream<Grid> smaller(Grid grid) {
        return GridCases.withLessToDo(grid);
    }

    /** Any solution will do, and it need not say that there are others. */
    @Override
    public boolean isAsGood(Grid grid, Answer right, String line) {
        if (right.solution().isEmpty()) {
            return line.equals("none");
        }
        String symbols = right instanceof Answer.Multiple ? line.replaceFirst(" multiple$", "") : line;
        try {
            return symbols.length() == grid.size() * grid.size()
                    && Solutions.fault(grid, Grid.parse(symbols)).isEmpty();
        } catch (BoardFormatException e) {
            return false;
        }
    }

    @Override
    public Optional<LeetCodeProblem<Grid, ?>> leetCode() {
        return Optional.of(new SolveSudoku());
    }
}
