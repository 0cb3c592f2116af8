package org.puzzlebox.checker.internal;

import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Predicate;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * Makes a failing board smaller for as long as it fails in the same way.
 *
 * @param fair says which boards the solver has to answer
 * @param trial runs the solver on a board
 */
public record Shrinker<B extends Board>(Puzzle<B, ?> puzzle, Predicate<B> fair, Function<B, Finding> trial) {
    /** Returns a failure none of whose simpler boards fails, or the smallest one found by the deadline. */
    public Failure<B> shrink(Failure<B> first, Deadline deadline) {
        Failure<B> smallest = first;
        Iterator<B> candidates = puzzle.smaller(first.board()).iterator();
        while (candidates.hasNext() && !deadline.hasPassed()) {
            B candidate = candidates.next();
            if (fair.test(candidate)) {
                Finding finding = trial.apply(candidate);
                if (finding.kind() == first.finding().kind()) {
                    smallest = new Failure<>(candidate, finding);
                    candidates = puzzle.smaller(candidate).iterator();
                }
            }
        }
        return smallest;
    }
}
