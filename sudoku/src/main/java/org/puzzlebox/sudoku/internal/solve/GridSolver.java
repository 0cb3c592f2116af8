package org.puzzlebox.sudoku.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;

/** An {@link Algorithm} as a solver of {@code sudoku} or {@code sudoku-count}. Discovery does not load the algorithm. */
public abstract class GridSolver<A> implements Solver<Grid, A> {
    /** The option that ends a count early. */
    public static final String LIMIT = "limit";

    private Goal<A> goal;
    private final String name;
    private final int priority;
    private @Nullable Algorithm algorithm;

    GridSolver(Goal<A> goal, String name, int priority) {
        this.goal = goal;
        this.name = name;
        this.priority = priority;
    }

    abstract Algorithm create();

    /** Returns an algorithm that shares no search code with this one. */
    public Algorithm independent() {
        // Dancing links can't finish a hard large grid. Enumeration can, but long counts end up there themselves.
        return (grid, limit) ->
                grid.size() > 12 && limit <= 2 ? Enumeration.search(grid, limit) : DancingLinks.search(grid, limit);
    }

    @Override
    public final PuzzleId<Grid, A> puzzle() {
        return goal.puzzle();
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final int priority() {
        return priority;
    }

    @Override
    public final void configure(Map<String, String> settings) {
        String limit = settings.get(LIMIT);
        goal = limit == null ? goal : new Goal<>(goal.puzzle(), Long.parseLong(limit), goal.answer());
    }

    @Override
    public final A solve(Grid grid) {
        return goal.answer().apply(algorithm().search(grid, goal.limit()));
    }

    @Override
    public final List<A> solveAll(List<Grid> grids) {
        List<A> answers = new ArrayList<>(grids.size());
        for (Tally tally : algorithm().searchAll(grids, goal.limit())) {
            answers.add(goal.answer().apply(tally));
        }
        return answers;
    }

    private Algorithm algorithm() {
        if (algorithm == null) {
            algorithm = create();
        }
        return algorithm;
    }
}
