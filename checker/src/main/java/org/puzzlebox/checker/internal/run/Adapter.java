package org.puzzlebox.checker.internal.run;

import org.puzzlebox.Board;
import org.puzzlebox.Solver;

/** Makes a {@link Solver} of something that is none: a LeetCode solution or a program. */
public interface Adapter<B extends Board, A> extends Solver<B, A> {
    /** Returns how much of the answer it gives. */
    AnswerForm form();

    /** Returns what runs it. */
    Toolchain toolchain();
}
