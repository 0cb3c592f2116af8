package org.puzzlebox.checker.internal.check;

import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.process.Deadline;

/**
 * Makes a failing board smaller for as long as it fails in the same way.
 *
 * @param trial runs the solver on a board, and says how it fails
 */
record Shrinker<B extends Board>(Puzzle<B, ?> puzzle, Function<B, Optional<Failure<B>>> trial) {
    /** Returns a failure none of whose simpler boards fails, or the smallest one found by the deadline. */
    Failure<B> shrink(Failure<B> first, Deadline deadline) {
        Failure<B> smallest = first;
        Iterator<B> candidates = puzzle.smaller(first.board()).iterator();
        while (candidates.hasNext() && !deadline.hasPassed()) {
            Failure<B> failure = trial.apply(candidates.next()).orElse(null);
            if (failure != null && failure.kind() == first.kind()) {
                smallest = failure;
                candidates = puzzle.smaller(failure.board()).iterator();
            }
        }
        return smallest;
    }
}
