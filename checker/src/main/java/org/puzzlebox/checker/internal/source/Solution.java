package org.puzzlebox.checker.internal.source;

import java.io.Serializable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.Oracle;
import org.puzzlebox.checker.internal.run.Toolchain;

/** A solver that no service file declares, as data from which any JVM can make its {@link Adapter}. */
public interface Solution extends Serializable {
    /** Returns the name of its puzzle. */
    String puzzle();

    /** Returns the solver's name. */
    String name();

    /** Returns what runs it. */
    Toolchain toolchain();

    /**
     * Makes the solver.
     *
     * @param classes has the classes of its {@link Build}
     * @param oracle knows the right answers, for a solver whose own can't be judged by themselves
     */
    <B extends Board, A> Adapter<B, ?> load(Puzzle<B, A> of, ClassLoader classes, Oracle<B, A> oracle);
}
