package org.puzzlebox;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is asked of a board: how an answer is shown and judged. Implementations are safe from any thread. */
public interface Question<B extends Board, A> {
    /** Returns the name and the types. */
    PuzzleId<B, A> id();

    /** Returns whether the board keeps within the limits that the question promises. No solver is blamed for others. */
    default boolean withinLimits(B board) {
        return true;
    }

    /** Returns the answer on one line, for scripts. */
    String line(A answer);

    /** Does the same in the board's own notation, for a puzzle whose boards have several. */
    default String line(B board, A answer) {
        return line(answer);
    }

    /** Writes that same line. A puzzle whose boards take under a microsecond gains by writing the bytes itself. */
    default void writeLine(B board, A answer, TextOutput output) {
        output.append(line(board, answer));
    }

    /** Returns the answer's JSON fields in order. Values are strings, numbers, booleans, lists, maps or null. */
    Map<String, @Nullable Object> json(B board, A answer);

    /** Returns the board and its answer for people to read, without a final line end. */
    default String text(B board, A answer, Style style) {
        return board.toLine() + "\n" + line(answer);
    }

    /** Returns the play that leads to the answer, step by step; nothing if the puzzle has no steps. */
    default Stream<Step> trace(B board, A answer, Style style) {
        return Stream.empty();
    }

    /**
     * Builds a judge for one thread, never through discovery.
     *
     * @param solver whose answers it will see, so that a puzzle can avoid judging a solver by that same solver
     */
    Judge<B, A> judge(Solver<B, A> solver);

    /**
     * One step of a {@linkplain #trace trace}.
     *
     * @param text the step drawn for people, on demand
     * @param json the same as JSON fields, on demand
     */
    record Step(Supplier<String> text, Supplier<Map<String, @Nullable Object>> json) {}
}
