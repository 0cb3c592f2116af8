package org.puzzlebox.checker.internal.run;

import java.io.Serializable;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;

/**
 * Any work with a solver, which a {@link Runner} does in the process where that solver lives.
 *
 * @param <R> the result, which has to be serializable
 */
public interface SolverTask<R> extends Serializable {
    /** Does the work. */
    <B extends Board> R run(Solver<B, ?> solver, List<B> boards);

    /** What became of a task. */
    sealed interface Result<R> extends Serializable {}

    /** The task came to its end. */
    record Done<R>(R value) implements Result<R> {}

    /** The solver crashed or ran out of time. */
    record Failed<R>(Attempt mishap) implements Result<R> {}
}
