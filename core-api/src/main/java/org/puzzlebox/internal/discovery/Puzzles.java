package org.puzzlebox.internal.discovery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;

/** The puzzles that discovery found. Of two with one name, the first wins. */
public final class Puzzles {
    private final Map<String, Puzzle<?, ?>> byName = new TreeMap<>();

    /** Makes the puzzles, and tells of those that can't be made. */
    public Puzzles(List<? extends Provider<?>> providers, Consumer<Problem> problems) {
        for (Provider<?> provider : providers) {
            try {
                Puzzle<?, ?> puzzle = (Puzzle<?, ?>) provider.factory().get();
                byName.putIfAbsent(puzzle.id().name(), puzzle);
            } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
                problems.accept(provider.problem(e));
            }
        }
    }

    /** Returns the puzzles, by name. */
    public List<Puzzle<?, ?>> all() {
        return List.copyOf(byName.values());
    }

    /** Returns the puzzle of a name, if there is one. */
    public Optional<Puzzle<?, ?>> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Returns the puzzle of a name, or throws {@link ChoiceException}. */
    public Puzzle<?, ?> named(String name) {
        return find(name)
                .orElseThrow(() -> ChoiceException.notOnClasspath("puzzle \"" + name + "\"", byName.keySet().stream()));
    }

    /** Returns a puzzle's workload of a name, or throws {@link ChoiceException}. */
    public static <B extends Board> Workload<B> workload(Puzzle<B, ?> puzzle, String name) {
        List<Workload<B>> workloads = puzzle.workloads();
        return workloads.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> ChoiceException.unknown(
                        "workload \"" + name + "\" for " + puzzle.id(),
                        workloads.stream().map(Workload::name)));
    }
}
