package org.puzzlebox.checker.internal.plugin;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.NotFoundException;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Printable;

/** What {@code --set} says: values for the options of puzzles, and for the parameters of their workloads. */
record Settings(Map<String, String> values) implements Serializable {
    /** Returns those that a puzzle has an option for. */
    Map<String, String> of(Puzzle<?, ?> puzzle) {
        return values.isEmpty() ? values : ImmutableMap.copyOf(Maps.filterKeys(values, puzzle.options()::containsKey));
    }

    /** Returns a puzzle with its options set, or throws {@link UsageException}. */
    <B extends Board, A> Puzzle<B, A> applyTo(Puzzle<B, A> puzzle) {
        Map<String, String> own = of(puzzle);
        try {
            return own.isEmpty() ? puzzle : puzzle.with(own);
        } catch (IllegalArgumentException e) {
            throw new UsageException("Bad --set for " + puzzle.id() + ": " + e.getMessage() + ".");
        }
    }

    /** Returns all puzzles, with the options of some set. Throws {@link NotFoundException} for a key that none of those has. */
    Puzzles applyTo(List<Puzzle<?, ?>> some, Puzzles all) {
        List<String> keys = some.stream()
                .flatMap(puzzle -> Stream.concat(
                        puzzle.options().keySet().stream(),
                        puzzle.parameters().stream().map(Workload.Parameter::name)))
                .toList();
        for (String key : values.keySet()) {
            if (!keys.contains(key)) {
                throw new NotFoundException(
                        "option " + Printable.quote(key)
                                + (some.size() == 1 ? " for " + some.get(0).id() : ""),
                        keys.stream());
            }
        }
        return new Puzzles(all.all().stream()
                .<Puzzle<?, ?>>map(puzzle -> some.contains(puzzle) ? applyTo(puzzle) : puzzle)
                .toList());
    }
}
