package org.puzzlebox.checker.internal.run;

import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;

/** Makes a solver, in this JVM or in another that it is sent to. */
public interface SolverFactory extends Serializable {
    /** Finds the solver's class and its puzzle. None of the solver's code runs. */
    Loaded<?> load();

    /**
     * A solver that is ready to be made.
     *
     * @param puzzle reads its boards
     * @param instances makes a new instance that has its settings
     */
    record Loaded<B extends Board>(
            String name, Puzzle<B, ?> puzzle, Question<B, ?> question, Supplier<Solver<B, ?>> instances) {
        /** Returns the boards of some lines. */
        public List<B> parse(List<String> lines) {
            return lines.stream().map(puzzle::parse).toList();
        }
    }
}
