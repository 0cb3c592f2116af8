package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.internal.text.Fields;

/** {@code puzzlebox list}. */
final class ListCommand implements Subcommand {
    enum Format {
        TEXT,
        JSON
    }

    private static final Flag FORMAT = Flag.once("--format", "text|json", "Default: text.");

    @Override
    public CommandSyntax syntax() {
        return new CommandSyntax(
                "list",
                "",
                "Lists the puzzles, with their solvers and workloads.",
                List.of(FORMAT),
                List.of("  puzzlebox list", "  puzzlebox list --plugin my-solver.jar --format json"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        call.allowOperands(0);
        Format format = call.given().choice(FORMAT, Format.values()).orElse(Format.TEXT);
        Console console = call.console();
        try (Checker checker = call.checker(Duration.ZERO)) {
            checker.requireUsablePlugins(console::say);
            return list(console, format, checker.puzzles().all(), checker.solvers(List.of()));
        }
    }

    private static int list(Console console, Format format, List<Puzzle<?, ?>> puzzles, SolverSelection selection) {
        selection.unloaded().forEach(failure -> console.say(failure.message()));
        console.print(
                format == Format.JSON
                        ? Json.of(puzzles.stream()
                                        .map(puzzle -> json(console, selection, puzzle))
                                        .toList()) + "\n"
                        : puzzles.stream()
                                .map(puzzle -> text(console, selection, puzzle))
                                .collect(joining("\n")));
        if (puzzles.isEmpty()) {
            console.say("No puzzle is on the classpath.");
        }
        return ExitStatus.OK;
    }

    private static String text(Console console, SolverSelection selection, Puzzle<?, ?> puzzle) {
        Optional<SolverSelection.Default> chosen = defaultOf(console, selection, puzzle);
        Table solvers = new Table();
        for (SolverInfo solver : selection.all(puzzle)) {
            String source = solver.source();
            solvers.add(
                    ownName(solver),
                    solver.isBuiltIn() ? new File(source).getName() : source,
                    chosen.filter(first -> first.solver().equals(solver))
                            .map(first -> "default: " + first.why())
                            .or(() -> solver.whyNotReady().map(why -> status(solver) + ": " + why))
                            .orElse(solver.traits().kind()));
        }
        Table options = new Table();
        puzzle.options().forEach((key, words) -> options.add(key, words));
        Table parameters = new Table();
        puzzle.parameters()
                .forEach(each -> parameters.add(each.name(), each.least() + " to " + each.most(), each.description()));
        Table workloads = new Table();
        puzzle.workloads().forEach(workload -> workloads.add(workload.name(), workload.description()));
        return console.style().bold(puzzle.id().name()) + ": " + puzzle.description() + "\n  solvers\n"
                + solvers.format(4) + "  workloads\n" + workloads.format(4)
                + (puzzle.parameters().isEmpty() ? "" : "  parameters\n" + parameters.format(4))
                + (puzzle.options().isEmpty() ? "" : "  options\n" + options.format(4));
    }

    private static Object json(Console console, SolverSelection selection, Puzzle<?, ?> puzzle) {
        Optional<SolverSelection.Default> chosen = defaultOf(console, selection, puzzle);
        return new Fields()
                .put("puzzle", puzzle.id().name())
                .put(
                        "workloads",
                        puzzle.workloads().stream().map(Workload::name).toList())
                .put(
                        "solvers",
                        selection.all(puzzle).stream()
                                .map(solver -> new Fields()
                                        .put("name", ownName(solver))
                                        .put("exact", solver.traits().exact())
                                        .put(
                                                "default",
                                                chosen.filter(first ->
                                                                first.solver().equals(solver))
                                                        .isPresent())
                                        .put("source", solver.source())
                                        .put("status", status(solver))
                                        .put("reason", solver.whyNotReady().orElse(null))
                                        .toMap())
                                .toList())
                .put("why", chosen.map(SolverSelection.Default::why).orElse(null))
                .put("options", puzzle.options())
                .put(
                        "parameters",
                        puzzle.parameters().stream()
                                .map(each -> new Fields()
                                        .put("name", each.name())
                                        .put("least", each.least())
                                        .put("most", each.most())
                                        .put("description", each.description())
                                        .toMap())
                                .toList())
                .toMap();
    }

    private static Optional<SolverSelection.Default> defaultOf(
            Console console, SolverSelection selection, Puzzle<?, ?> puzzle) {
        try {
            return Optional.of(selection.defaultOf(puzzle));
        } catch (UsageException e) {
            console.say(e.getMessage());
            return Optional.empty();
        }
    }

    private static String ownName(SolverInfo solver) {
        return solver.isShadowed() ? solver.traits().name() : solver.name();
    }

    private static String status(SolverInfo solver) {
        return solver.isShadowed() ? "shadowed" : solver.whyNotReady().isEmpty() ? "ready" : "unavailable";
    }
}
