package org.puzzlebox.benchmarks.internal.profile;

import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/**
 * Times a solver's call for each board by itself.
 *
 * @param quickOnly whether the boards that the solver is not quick on count as declined
 */
record TimeEachTask(boolean quickOnly) implements SolverTask<long[]> {
    /** Stands for the nanoseconds of a board that the solver does not take. */
    static final long DECLINED = -1;

    @Override
    public <B extends Board> long[] run(Solver<B, ?> solver, List<B> boards) {
        Timeable<B> calls = Timeable.of(solver);
        return boards.stream()
                .mapToLong(board ->
                        solver.accepts(board) && (!quickOnly || solver.isQuickOn(board)) ? calls.time(board) : DECLINED)
                .toArray();
    }
}
