package org.puzzlebox.checker.internal.check;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    /** A stage of more random boards than this is made again for each solver, and not kept. */
    private static final int MOST_REMEMBERED = 1 << 13;

    /** Returns a stage of the same boards, in which threads share the work of making them. */
    Stage<B> remembered() {
        if (Math.min(quota, total) != Long.MAX_VALUE && Math.min(quota, total) > MOST_REMEMBERED) {
            return this;
        }
        List<B> made = new ArrayList<>();
        Supplier<Iterator<B>> source = Suppliers.memoize(() -> boards.get().iterator());
        IntFunction<Optional<B>> board = index -> {
            synchronized (made) {
                if (index == made.size() && source.get().hasNext()) {
                    made.add(source.get().next());
                }
                return index < made.size() ? Optional.of(made.get(index)) : Optional.empty();
            }
        };
        return new Stage<>(
                name,
                () -> IntStream.iterate(0, i -> i + 1)
                        .mapToObj(board)
                        .takeWhile(Optional::isPresent)
                        .map(Optional::orElseThrow),
                quota,
                total,
                kind);
    }

    /** Who picked the boards. */
    public enum Kind {
        /** The user did, so the solver gets all that it accepts. */
        GIVEN,
        /** As {@code GIVEN}, and the user wants to see what the solver prints on each. */
        WATCHED,
        /** The puzzle did. The solver gets those within its question's limits that it is quick on. */
        FIXED,
        /** As {@code FIXED}, from a workload. */
        RANDOM,
        /** As {@code RANDOM}, but only if the solver has taken no random board so far. */
        RESERVE
    }
}
