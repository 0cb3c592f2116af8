package org.puzzlebox.checker.internal.source;

import org.puzzlebox.Board;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.AnswerForm;
import org.puzzlebox.checker.internal.run.Timeable;
import org.puzzlebox.checker.internal.run.Toolchain;

/** A LeetCode solution seen as a solver. It expects its own copy of the board for each call, and gets that. */
abstract class LeetCodeSolver<B extends Board, A> implements Adapter<B, A>, Timeable<B> {
    final LeetCodeProblem<B, A> problem;
    private final Solution solution;

    LeetCodeSolver(LeetCodeProblem<B, A> problem, Solution solution) {
        this.problem = problem;
        this.solution = solution;
    }

    @Override
    public final PuzzleId<B, A> puzzle() {
        return problem.id();
    }

    @Override
    public final String name() {
        return solution.name();
    }

    @Override
    public final AnswerForm form() {
        return AnswerForm.LEETCODE;
    }

    @Override
    public final Toolchain toolchain() {
        return solution.toolchain();
    }
}
