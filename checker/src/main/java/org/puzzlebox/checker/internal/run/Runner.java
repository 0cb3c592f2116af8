package org.puzzlebox.checker.internal.run;

import java.time.Duration;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.TextOutput;

/** The one way to run a solver. It has two homes: {@link LocalRunner} and {@link ChildRunner}. For one thread. */
public interface Runner<B extends Board> extends AutoCloseable {
    /** Which of a solver's methods gets the boards. */
    enum Call {
        SOLVE,
        SOLVE_ALL
    }

    /**
     * Returns one attempt for each board, whatever the solver does. A crash or a timeout befalls all boards of the batch.
     *
     * @throws MissingDependencyException if the solver can't run on this machine
     */
    Batch solve(List<B> boards, Call call, Limits limits);

    /**
     * Does the same with no time limit, and writes each answer with a line end, if this home has a quicker way to.
     * Returns false, with nothing written, unless all boards were answered. {@link #solve} can then tell why.
     */
    default boolean solveInto(List<B> boards, TextOutput output) {
        return false;
    }

    /** Judges the last batch, where its answers are held: a judgement for each of its boards. The limit is for all. */
    List<Judgement> judge(Duration limit);

    /** Does any other work with the solver, for so much of the solver's own time. */
    <R> SolverTask.Result<R> run(SolverTask<R> task, List<B> boards, Duration limit);

    /** Returns the start of what the solver printed on the last batch, if that was kept from the user. */
    default String printed() {
        return "";
    }

    /** Has the next batch meet a solver with as little past as this home allows. */
    void restart();

    @Override
    void close();
}
