package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Fields;
import org.puzzlebox.internal.Provider;
import org.puzzlebox.internal.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code puzzlebox list}. */
@Command(
        name = "list",
        description = "Lists the puzzles, with their solvers and workloads.",
        footer = {"  puzzlebox list", "  puzzlebox list --plugin my-solver.jar --format json"})
final class ListCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON
    }

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    Format format = Format.TEXT;

    @Override
    int run(Context context) {
        List<Puzzle<?, ?>> puzzles = context.registry().puzzles();
        context.console()
                .print(
                        format == Format.JSON
                                ? Json.line(puzzles.stream()
                                        .map(puzzle -> json(context, puzzle))
                                        .toList())
                                : puzzles.stream()
                                        .map(puzzle -> text(context, puzzle))
                                        .collect(joining("\n")));
        if (puzzles.isEmpty()) {
            context.console().say("No puzzle is on the classpath.");
        }
        return Exit.OK;
    }

    private static <B extends Board> String text(Context context, Puzzle<B, ?> puzzle) {
        Optional<?> chosen = defaultOf(context, puzzle);
        Table solvers = new Table();
        for (Contestant<B, ?> solver : context.registry().contestants(puzzle)) {
            String trait = chosen.equals(Optional.of(solver))
                    ? "default"
                    : solver.isLeetCode() ? "LeetCode solution" : solver.isExact() ? "" : "inexact";
            boolean builtIn = solver.provider().origin() == Provider.Origin.CLASSPATH;
            String source = solver.provider().source();
            solvers.add(
                    solver.name(),
                    builtIn ? new File(source).getName() : source,
                    solver.reason().map(why -> status(solver) + ": " + why).orElse(trait));
        }
        Table workloads = new Table();
        puzzle.workloads().forEach(workload -> workloads.add(workload.name(), workload.description()));
        return context.console().style().bold(puzzle.id().name()) + ": " + puzzle.description() + "\n  solvers\n"
                + solvers.format(4) + "  workloads\n" + workloads.format(4);
    }

    private static <B extends Board> Object json(Context context, Puzzle<B, ?> puzzle) {
        Optional<?> chosen = defaultOf(context, puzzle);
        return new Fields()
                .put("puzzle", puzzle.id().name())
                .put(
                        "workloads",
                        puzzle.workloads().stream().map(Workload::name).toList())
                .put(
                        "solvers",
                        context.registry().contestants(puzzle).stream()
                                .map(solver -> new Fields()
                                        .put("name", solver.name())
                                        .put("exact", solver.isExact())
                                        .put("default", chosen.equals(Optional.of(solver)))
                                        .put("source", solver.provider().source())
                                        .put("status", status(solver))
                                        .put("reason", solver.reason().orElse(null))
                                        .toMap())
                                .toList())
                .toMap();
    }

    private static <B extends Board> Optional<?> defaultOf(Context context, Puzzle<B, ?> puzzle) {
        try {
            return Optional.of(Contestant.defaults(
                            context.registry().contestants(puzzle), puzzle.id().name())
                    .get(0));
        } catch (ChoiceException e) {
            context.console().say(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private static String status(Contestant<?, ?> solver) {
        return solver.shadowedBy().isPresent() ? "shadowed" : solver.isReady() ? "ready" : "unavailable";
    }
}
