package org.puzzlebox.checker.internal.check;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Board;

/**
 * The boards of one kind in a check. They depend on the puzzle and the seed, and never on the clock.
 *
 * @param boards a finite stream, the most telling first, which may repeat boards
 * @param until the stage ends once the solver has answered so many boards in the whole check
 */
public record Stage<B extends Board>(String name, Supplier<Stream<B>> boards, long until, Kind kind) {
    /** Who picked the boards. */
    public enum Kind {
        /** The user did, so the solver gets all that it accepts. */
        GIVEN,
        /** As {@code GIVEN}, and the user wants to see what the solver prints on each. */
        WATCHED,
        /** The puzzle did. The solver gets those within its question's limits that it is quick on. */
        SMALL,
        /** As {@code SMALL}, but these boards go far, and a pass says how far. */
        HARD,
        /** As {@code SMALL}, from a workload. */
        RANDOM,
        /** As {@code RANDOM}, but only if the solver has taken no random board so far. */
        RESERVE
    }

    boolean isGiven() {
        return kind == Kind.GIVEN || kind == Kind.WATCHED;
    }

    /** Returns a stage of the same boards, in which threads share the work of making them. */
    Stage<B> shared() {
        return new Stage<>(name, new SharedBoards<>(boards), until, kind);
    }
}
