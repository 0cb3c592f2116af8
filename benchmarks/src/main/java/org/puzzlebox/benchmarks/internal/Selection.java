package org.puzzlebox.benchmarks.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.report.Race;
import org.puzzlebox.benchmarks.internal.report.Row;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Registry;

/**
 * What the user asked to have benchmarked. An empty list means all.
 *
 * @param input the user's own boards, for the one puzzle named
 */
public record Selection(List<String> puzzles, List<String> solvers, List<String> workloads, Optional<Input> input) {
    /** Boards from a file, which is their workload's name. */
    public record Input(String name, List<? extends Board> boards) {}

    /** Returns a heat for each puzzle and workload, or throws {@link ChoiceException} for a name that fits none. */
    List<Heat<?>> heats(Registry registry, Settings settings) {
        List<Puzzle<?, ?>> chosen = puzzles.isEmpty()
                ? registry.puzzles()
                : puzzles.stream()
                        .distinct()
                        .<Puzzle<?, ?>>map(registry::puzzle)
                        .toList();
        for (String solver : solvers) {
            // Among several puzzles, a name need only exist in one. The lookup throws the fitting message.
            var unused = Contestant.named(
                    chosen.stream()
                            .<Contestant<?, ?>>flatMap(puzzle -> registry.contestants(puzzle).stream())
                            .toList(),
                    chosen.size() == 1 ? chosen.get(0).id().name() : "these puzzles",
                    solver);
        }
        List<String> known = chosen.stream()
                .flatMap(puzzle -> puzzle.workloads().stream())
                .map(Workload::name)
                .toList();
        for (String workload : workloads) {
            if (!known.contains(workload)) {
                throw ChoiceException.unknown("workload \"" + workload + "\"", known.stream());
            }
        }
        List<Heat<?>> heats = new ArrayList<>();
        chosen.forEach(puzzle -> heats.addAll(heats(registry, puzzle, settings)));
        if (heats.isEmpty()) {
            throw new ChoiceException(
                    "There is nothing to run: no puzzle on the classpath has these solvers and workloads.");
        }
        return heats;
    }

    private <B extends Board> List<Heat<B>> heats(Registry registry, Puzzle<B, ?> puzzle, Settings settings) {
        List<Contestant<B, ?>> field = registry.contestants(puzzle).stream()
                .filter(each -> (solvers.isEmpty() || solvers.contains(each.name())) && each.isReady())
                .toList();
        List<Heat<B>> heats = new ArrayList<>();
        input.ifPresent(own -> {
            List<B> boards =
                    own.boards().stream().map(puzzle.id().boardType()::cast).toList();
            Race.Course course =
                    new Race.Course(puzzle.id().name(), own.name(), "your boards", boards.size(), OptionalInt.empty());
            heats.add(new Heat<>(course, () -> boards, field, true, settings.passLimit(true)));
        });
        for (Workload<B> workload : puzzle.workloads()) {
            boolean usual =
                    input.isEmpty() && (!settings.quick() || workload.name().equals("default"));
            if (workloads.isEmpty() ? usual : workloads.contains(workload.name())) {
                Race.Course course = new Race.Course(
                        puzzle.id().name(), workload.name(), workload.description(), workload.count(), workload.size());
                Supplier<List<B>> boards = () ->
                        workload.boards(settings.seed()).limit(workload.count()).toList();
                heats.add(new Heat<>(course, boards, field, !workloads.isEmpty(), settings.passLimit(false)));
            }
        }
        return field.isEmpty() ? List.of() : heats;
    }

    /** Returns whether a row of an earlier run is one that this selection asks for. */
    boolean covers(Row.Key key) {
        return (puzzles.isEmpty() || puzzles.contains(key.puzzle()))
                && (solvers.isEmpty() || solvers.contains(key.solver()))
                && (workloads.isEmpty() || workloads.contains(key.workload()));
    }
}
