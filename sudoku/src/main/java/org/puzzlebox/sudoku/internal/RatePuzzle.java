package org.puzzlebox.sudoku.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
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
import org.puzzlebox.sudoku.Candidate;
import org.puzzlebox.sudoku.Grade;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Hint;
import org.puzzlebox.sudoku.Rating;
import org.puzzlebox.sudoku.Recipe;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.cases.GridMeasures;
import org.puzzlebox.sudoku.internal.cases.GridWorkloads;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.logic.Rater;
import org.puzzlebox.sudoku.internal.solve.Enumeration;
import org.puzzlebox.sudoku.internal.solve.Tally;

/** The {@code sudoku-rate} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class RatePuzzle extends GridPuzzle<Rating> {
    /** Above this rating, raters of the scale differ by a tenth or two in which chains they happen to find. */
    private static final double EXACT = 5.4;

    private static final int USUAL_STEPS = 200_000;

    @Override
    public PuzzleId<Grid, Rating> id() {
        return Sudoku.RATE_ID;
    }

    @Override
    public String description() {
        return "the difficulty of a 9x9 puzzle on Sudoku Explainer's scale";
    }

    @Override
    public List<Workload<Grid>> workloads() {
        return GridWorkloads.ofClassicPuzzles(512);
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
    public String line(Rating rating) {
        if (rating instanceof Rating.Rated rated) {
            return rated.value() + (rated.isBeyond() ? "+" : "");
        }
        return ((Rating.Unrated) rating).multiple() ? "multiple" : "none";
    }

    @Override
    public Map<String, @Nullable Object> json(Grid grid, Rating rating) {
        Optional<Rating.Rated> rated = rating instanceof Rating.Rated it ? Optional.of(it) : Optional.empty();
        return new Fields()
                .put("rating", rated.map(Rating.Rated::value).orElse(null))
                .put(
                        "grade",
                        rated.map(Rating.Rated::grade).map(Grade::toString).orElse(null))
                .put("hardest", rated.map(Rating.Rated::hardest).orElse(null))
                .put("status", rated.isPresent() ? "unique" : line(rating))
                .toMap();
    }

    @Override
    public String text(Grid grid, Rating rating, Style style) {
        String verdict = rating instanceof Rating.Rated rated
                ? line(rating) + ", " + rated.grade() + ". Hardest step: " + rated.hardest()
                : "no rating: it has " + (line(rating).equals("none") ? "no solution" : "several solutions");
        return style.bold(verdict) + "\n" + draw(grid, style);
    }

    @Override
    public Stream<Step> trace(Grid grid, Rating rating, Style style) {
        return rating instanceof Rating.Rated ? HintText.trace(grid, style) : Stream.empty();
    }

    /** The scale has no definition to hold a number to. So a disguise of the puzzle is rated, and each step is verified. */
    @Override
    public Judge<Grid, Rating> judge(Solver<Grid, Rating> solver) {
        return (grid, rating) -> {
            if (!withinLimits(grid)) {
                return new Verdict.Unchecked();
            }
            Grid disguise = new Generator(new Random(grid.hashCode())).shuffle(grid);
            Tally tally = Enumeration.search(disguise, 2);
            Rating right = tally.count() != 1
                    ? new Rating.Unrated(tally.count() > 1)
                    : Rater.explain(
                            disguise, steps -> steps.forEach(step -> verify(step, requireNonNull(tally.first()))));
            boolean rated = right instanceof Rating.Rated && rating instanceof Rating.Rated;
            return isAsGood(grid, right, line(rating))
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(line(right), text(grid, right, Style.PLAIN), rated);
        };
    }

    private static void verify(Hint step, Grid solution) {
        Predicate<Candidate> holds = each -> solution.get(each.row(), each.column()) == each.digit();
        checkState(
                step.placed().stream().allMatch(holds)
                        && step.removed().stream().noneMatch(holds),
                "this step is wrong: %s",
                step);
    }

    @Override
    public boolean isAsGood(Grid grid, Rating right, String line) {
        Double value = Doubles.tryParse(line.replaceFirst("\\+$", ""));
        if (value == null || !(right instanceof Rating.Rated rated)) {
            return line.equals(line(right));
        }
        return Math.abs(value - rated.value()) < (rated.value() > EXACT ? 0.25 : 0.05)
                || (rated.isBeyond() && value > rated.value());
    }

    @Override
    public List<Example<Grid>> examples() {
        return List.of(
                GridCases.example(GridCases.SOLUTION, "0.0"),
                GridCases.example(GridCases.SOLUTION.substring(0, 80) + ".", "1.0"),
                GridCases.example(GridCases.PUZZLE, "1.2"),
                GridCases.starting("1", "multiple"),
                GridCases.starting("11", "none"));
    }

    @Override
    public Map<String, Integer> measures(Grid grid) {
        Map<String, Integer> measures = GridMeasures.ofSize(grid);
        if (withinLimits(grid) && Enumeration.search(grid, 2).count() == 1) {
            measures.put("tenths of a rating", (int)
                    Math.round(10 * Rater.explain(grid, steps -> {}).value()));
        }
        return measures;
    }

    /** To tell a hard puzzle from an easy one is to rate it, so all count as the average. */
    @Override
    public long steps(Grid grid, long most) {
        return USUAL_STEPS;
    }

    @Override
    public Stream<Grid> smaller(Grid grid) {
        return GridCases.withLessToDo(grid);
    }
}
