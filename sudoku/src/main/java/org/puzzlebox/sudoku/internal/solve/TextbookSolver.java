package org.puzzlebox.sudoku.internal.solve;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.puzzlebox.sudoku.Grid;

/** A solver that learns nothing from its dead ends, and so can get lost in a sparse grid. */
public abstract class TextbookSolver<A> extends GridSolver<A> {
    final SearchCounts work = new SearchCounts();

    TextbookSolver(Goal<A> goal, String name, int priority) {
        super(goal, name, priority);
    }

    @Override
    public final Algorithm independent() {
        return new Fastest();
    }

    @Override
    public final boolean isQuickOn(Grid grid) {
        return grid.size() < 9 || grid.clues() >= grid.size() * grid.size() * (grid.size() == 9 ? 0.22 : 0.5);
    }

    @Override
    public final Map<String, Long> counts() {
        return ImmutableMap.of("positions", work.positions, "guesses", work.guesses);
    }
}
