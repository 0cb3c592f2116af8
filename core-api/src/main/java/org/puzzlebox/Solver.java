package org.puzzlebox;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * One algorithm for one puzzle, found through {@link ServiceLoader}.
 *
 * <p>Each thread gets its own instance, so a solver may keep scratch memory, but no answer may depend on earlier
 * boards. Discovery constructs every solver: keep constructors cheap. A long search should call
 * {@link SearchInterruptedException#throwIfInterrupted()} now and then.
 */
public interface Solver<B extends Board, A> {
    /** Returns the puzzle that this solves, such as {@code Zuma.ID}. */
    PuzzleId<B, A> puzzle();

    /** Returns the name by which users choose this solver, such as {@code memoized}. */
    String name();

    /**
     * Answers a board that this solver {@linkplain #accepts accepts}.
     *
     * @throws SearchInterruptedException if the thread is interrupted first
     */
    A solve(B board);

    /** Answers the boards in order. A solver that is faster on batches overrides this. */
    default List<A> solveAll(List<B> boards) {
        List<A> answers = new ArrayList<>(boards.size());
        for (B board : boards) {
            answers.add(solve(board));
        }
        return answers;
    }

    /** Returns false if this solver may miss the best answer. Such a solver is never the default. */
    default boolean isExact() {
        return true;
    }

    /** Ranks this solver: the highest exact one is the default. Built-in solvers stay below 100. */
    default int priority() {
        return 100;
    }

    /** Returns whether this solver takes the board. Any thread may call this at any time. */
    default boolean accepts(B board) {
        return true;
    }

    /**
     * Returns whether a board that this solver accepts can be expected to take well under a second. A check picks no
     * other boards for it, so a textbook solver that takes any board is not blamed for those that need minutes.
     */
    default boolean isQuickOn(B board) {
        return true;
    }

    /** Takes the settings of its puzzle's {@linkplain Puzzle#options options}, before any board. They are valid. */
    default void configure(Map<String, String> settings) {}

    /**
     * Returns named totals of the work that this instance has done so far, such as {@code positions}. They are exact and
     * the same on every machine, so they explain a time. They are read around a pass that is not timed.
     */
    default Map<String, Long> counts() {
        return Map.of();
    }

    /** Says why this solver can't run in this JVM, if it can't. */
    default Optional<String> unavailableReason() {
        return Optional.empty();
    }
}
