package org.puzzlebox.checker.internal.check;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Board;

/**
 * The boards of one kind in a check. They depend on the puzzle and the seed, and never on the clock.
 *
 * @param boards a finite stream, the most telling first, which may repeat boards
 * @param quota the most boards that the solver answers in this stage
 * @param total the stage also ends once the whole check has so many
 */
public record Stage<B extends Board>(String name, Supplier<Stream<B>> boards, long quota, long total, Kind kind) {
    /** Who picked the boards. */
    public enum Kind {
        /** The user did, so the solver gets all that it accepts. */
        GIVEN,
        /** The puzzle did. The solver gets those within its question's limits that it is quick on. */
        FIXED,
        /** As {@code FIXED}, from a workload. */
        RANDOM,
        /** As {@code RANDOM}, but only if the solver has taken no random board so far. */
        RESERVE
    }
}
