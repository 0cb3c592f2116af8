package org.puzzlebox.sudoku.internal;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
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
import org.puzzlebox.sudoku.Canonical;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Recipe;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.canonical.ArrangementsSolver;
import org.puzzlebox.sudoku.internal.canonical.MinlexSolver;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.cases.GridMeasures;
import org.puzzlebox.sudoku.internal.cases.GridWorkloads;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;

/** The {@code sudoku-canonical} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class CanonicalPuzzle extends GridPuzzle<Canonical> {
    /** The textbook tries 2,592 arrangements of the columns, whatever the grid. */
    private static final int TEXTBOOK_STEPS = 2592 * 100;

    @Override
    public PuzzleId<Grid, Canonical> id() {
        return Sudoku.CANONICAL_ID;
    }

    @Override
    public String description() {
        return "the least form of a 9x9 grid, which all its disguises share";
    }

    @Override
    public List<Workload<Grid>> workloads() {
        return GridWorkloads.ofClassicPuzzles(256);
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return GridWorkloads.CLASSIC_CLUES;
    }

    @Override
    public Workload<Grid> workload(Map<String, Integer> values) {
        return GridWorkloads.forSolving(Recipe.ANY, values);
    }

    @Override
    public boolean withinLimits(Grid grid) {
        return grid.size() == 9;
    }

    @Override
    public String line(Canonical answer) {
        return answer.form().toLine();
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, Canonical answer) {
        return new Fields()
                .put("canonical", line(answer))
                .put("automorphisms", answer.automorphisms())
                .toMap();
    }

    @Override
    public String text(Grid grid, Canonical answer, Style style) {
        return style.bold("the least form, with " + Plural.of(answer.automorphisms(), "automorphism")) + "\n"
                + draw(answer.form(), style);
    }

    @Override
    public Judge<Grid, Canonical> judge(Solver<Grid, Canonical> solver) {
        Solver<Grid, Canonical> authority =
                solver instanceof MinlexSolver ? new ArrangementsSolver() : new MinlexSolver();
        return (grid, answer) -> {
            if (!withinLimits(grid)) {
                return new Verdict.Unchecked();
            }
            Canonical right = authority.solve(grid);
            return right.equals(answer)
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(line(right), text(grid, right, Style.PLAIN), false);
        };
    }

    @Override
    public List<Example<Grid>> examples() {
        return List.of(
                GridCases.starting("", ".".repeat(81)),
                GridCases.starting("7", ".".repeat(80) + "1"),
                GridCases.starting("7..3", ".".repeat(77) + "1..2"),
                GridCases.starting("55", ".".repeat(79) + "11"));
    }

    /** Full grids have most ties, and sparse ones most symmetries. */
    @Override
    public Stream<Grid> hardBoards() {
        Random random = new Random(81);
        Generator generator = new Generator(random);
        return IntStream.range(0, 90).mapToObj(i -> switch (i % 3) {
            case 0 -> generator.thin(generator.solution(Shape.CLASSIC), 72 + i % 7);
            case 1 -> generator.symmetric();
            default -> GridWorkloads.mixed(random, Shape.CLASSIC, 2);
        });
    }

    @Override
    public Map<String, Integer> measures(Grid grid) {
        return GridMeasures.ofLayout(grid);
    }

    @Override
    public long steps(Grid grid, long most) {
        return TEXTBOOK_STEPS;
    }

    @Override
    public Stream<Grid> smaller(Grid grid) {
        return GridCases.withFewerClues(grid);
    }
}
