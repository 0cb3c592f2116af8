package org.puzzlebox.internal.discovery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.NotFoundException;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Question;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;

/** The puzzles that discovery found. Of two with one name, the first wins. */
public final class Puzzles {
    private final Map<String, Puzzle<?, ?>> byName = new TreeMap<>();

    /** Takes puzzles in classpath order. */
    public Puzzles(List<Puzzle<?, ?>> puzzles) {
        for (Puzzle<?, ?> puzzle : puzzles) {
            byName.putIfAbsent(puzzle.id().name(), puzzle);
        }
    }

    /** Makes the puzzles, and tells of those that can't be made. */
    public Puzzles(List<? extends Provider<?>> providers, Consumer<ProviderFailure> failures) {
        for (Provider<?> provider : providers) {
            try {
                Puzzle<?, ?> puzzle = (Puzzle<?, ?>) provider.factory().get();
                byName.putIfAbsent(puzzle.id().name(), puzzle);
            } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
                failures.accept(provider.failure(e));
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

    /** Returns the puzzle of a name, or throws {@link NotFoundException}. */
    public Puzzle<?, ?> named(String name) {
        return find(name)
                .orElseThrow(() -> new NotFoundException("puzzle \"" + name + "\"", byName.keySet().stream())
                        .withHint(Ranking.IS_IT_THERE));
    }

    /** Throws {@link UsageException} unless the question that a solver answers is one that its puzzle asks. */
    public void requireAsked(PuzzleId<?, ?> id, Function<Puzzle<?, ?>, Question<?, ?>> question) {
        Puzzle<?, ?> puzzle = byName.get(id.name());
        if (puzzle == null || !question.apply(puzzle).id().equals(id)) {
            throw new UsageException("its puzzle \"" + id + "\" is not on the classpath, or has other types");
        }
    }

    /**
     * Returns a puzzle's workload of a name. A name such as {@code balls=8,hand=3} gives values to its parameters.
     *
     * @throws UsageException for an unknown name, or a bad key or value
     */
    public static <B extends Board> Workload<B> workload(Puzzle<B, ?> puzzle, String name) {
        List<Workload<B>> workloads = puzzle.workloads();
        if (name.contains("=") && workloads.stream().map(Workload::name).noneMatch(name::equals)) {
            return WorkloadParameters.workload(puzzle, name);
        }
        return workloads.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new NotFoundException(
                        "workload \"" + name + "\" for " + puzzle.id(),
                        workloads.stream().map(Workload::name)));
    }
}
