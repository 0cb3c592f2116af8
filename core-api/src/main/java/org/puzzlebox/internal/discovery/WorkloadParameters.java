package org.puzzlebox.internal.discovery;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.NotFoundException;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Printable;

/** The names, such as {@code balls=8,hand=3}, of workloads that are described by a puzzle's parameters. */
public final class WorkloadParameters {
    private WorkloadParameters() {}

    /**
     * Returns the name of the workload that {@code --set} describes, if it describes one. A key that is also one of the
     * puzzle's options is left out, since {@link Puzzle#with} takes care of it.
     */
    public static Optional<String> name(Puzzle<?, ?> puzzle, Map<String, String> settings) {
        String name = puzzle.parameters().stream()
                .map(Workload.Parameter::name)
                .filter(key -> settings.containsKey(key) && !puzzle.options().containsKey(key))
                .map(key -> key + "=" + settings.get(key))
                .collect(joining(","));
        return name.isEmpty() ? Optional.empty() : Optional.of(name);
    }

    static <B extends Board> Workload<B> workload(Puzzle<B, ?> puzzle, String name) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (String pair : Splitter.on(',').split(name)) {
            List<String> parts = Splitter.on('=').limit(2).splitToList(pair);
            if (parts.size() < 2) {
                throw new UsageException("The workload " + Printable.quote(name) + " has " + Printable.quote(pair)
                        + " where KEY=VALUE belongs.");
            } else if (values.put(parts.get(0), value(puzzle, parts.get(0), parts.get(1))) != null) {
                throw new UsageException("The workload " + Printable.quote(name) + " sets " + parts.get(0) + " twice.");
            }
        }
        try {
            return puzzle.workload(values).named(name);
        } catch (UsageException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new UsageException("No workload of " + puzzle.id() + " has " + name + ": " + e.getMessage() + ".");
        }
    }

    private static int value(Puzzle<?, ?> puzzle, String key, String text) {
        Workload.Parameter parameter = puzzle.parameters().stream()
                .filter(each -> each.name().equals(key))
                .findFirst()
                .orElseThrow(() -> new NotFoundException(
                        "parameter " + Printable.quote(key) + " for " + puzzle.id(),
                        puzzle.parameters().stream().map(Workload.Parameter::name)));
        Integer value = Ints.tryParse(text);
        if (value == null || value < parameter.least() || value > parameter.most()) {
            throw new UsageException("For " + puzzle.id() + ", " + key + " takes a whole number from "
                    + parameter.least() + " to " + parameter.most() + ", and not " + Printable.quote(text) + ".");
        }
        return value;
    }
}
