package org.puzzlebox.internal.discovery;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Printable;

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

    /** Returns a puzzle with those of some settings that it has an option for, or throws {@link ChoiceException}. */
    public static <B extends Board, A> Puzzle<B, A> configured(Puzzle<B, A> puzzle, Map<String, String> settings) {
        Map<String, String> own = settingsOf(puzzle, settings);
        try {
            return own.isEmpty() ? puzzle : puzzle.with(own);
        } catch (IllegalArgumentException e) {
            throw new ChoiceException("Bad --set for " + puzzle.id() + ": " + e.getMessage() + ".");
        }
    }

    /** Returns those of some settings that a puzzle has an option for. */
    public static Map<String, String> settingsOf(Puzzle<?, ?> puzzle, Map<String, String> settings) {
        return settings.isEmpty()
                ? settings
                : ImmutableMap.copyOf(Maps.filterKeys(settings, puzzle.options()::containsKey));
    }

    /** Gives settings to some of the puzzles. Throws {@link ChoiceException} for a key that none of them has. */
    public void configure(List<Puzzle<?, ?>> some, Map<String, String> settings) {
        List<String> keys = some.stream()
                .flatMap(puzzle -> puzzle.options().keySet().stream())
                .toList();
        for (String key : settings.keySet()) {
            if (!keys.contains(key)) {
                throw ChoiceException.unknown(
                        "option " + Printable.quote(key)
                                + (some.size() == 1 ? " for " + some.get(0).id() : ""),
                        keys.stream());
            }
        }
        some.forEach(puzzle -> byName.put(puzzle.id().name(), configured(puzzle, settings)));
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
