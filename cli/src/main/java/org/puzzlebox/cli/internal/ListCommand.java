package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Preference;
import org.puzzlebox.internal.text.Fields;

/** {@code puzzlebox list}. */
final class ListCommand implements Subcommand {
    enum Format {
        TEXT,
        JSON
    }

    private static final Flag FORMAT = Flag.once("--format", "text|json", "Default: text.");

    @Override
    public Syntax syntax() {
        return new Syntax(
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
        Roster roster = Roster.apart(call.usablePlugins(), null);
        roster.faults().forEach(fault -> console.say(fault.message()));
        List<Puzzle<?, ?>> puzzles = roster.plugins().puzzles().all();
        console.print(
                format == Format.JSON
                        ? Json.of(puzzles.stream()
                                        .map(puzzle -> json(console, roster, puzzle))
                                        .toList()) + "\n"
                        : puzzles.stream()
                                .map(puzzle -> text(console, roster, puzzle))
                                .collect(joining("\n")));
        if (puzzles.isEmpty()) {
            console.say("No puzzle is on the classpath.");
        }
        return Exit.OK;
    }

    private static String text(Console console, Roster roster, Puzzle<?, ?> puzzle) {
        Optional<Default> chosen = defaultOf(console, roster, puzzle);
        Table solvers = new Table();
        for (Contestant solver : roster.lineup(puzzle).all()) {
            String source = solver.origin().source();
            solvers.add(
                    ownName(solver),
                    solver.origin().builtIn() ? new File(source).getName() : source,
                    chosen.filter(first -> first.solver.equals(solver))
                            .map(first -> "default: " + first.why)
                            .or(() -> solver.reason().map(why -> status(solver) + ": " + why))
                            .orElse(solver.traits().kind()));
        }
        Table options = new Table();
        puzzle.options().forEach((key, words) -> options.add(key, words));
        Table workloads = new Table();
        puzzle.workloads().forEach(workload -> workloads.add(workload.name(), workload.description()));
        return console.style().bold(puzzle.id().name()) + ": " + puzzle.description() + "\n  solvers\n"
                + solvers.format(4) + "  workloads\n" + workloads.format(4)
                + (puzzle.options().isEmpty() ? "" : "  options\n" + options.format(4));
    }

    private static Object json(Console console, Roster roster, Puzzle<?, ?> puzzle) {
        Optional<Default> chosen = defaultOf(console, roster, puzzle);
        return new Fields()
                .put("puzzle", puzzle.id().name())
                .put(
                        "workloads",
                        puzzle.workloads().stream().map(Workload::name).toList())
                .put(
                        "solvers",
                        roster.lineup(puzzle).all().stream()
                                .map(solver -> new Fields()
                                        .put("name", ownName(solver))
                                        .put("exact", solver.traits().exact())
                                        .put(
                                                "default",
                                                chosen.filter(first -> first.solver.equals(solver))
                                                        .isPresent())
                                        .put("source", solver.origin().source())
                                        .put("status", status(solver))
                                        .put("reason", solver.reason().orElse(null))
                                        .toMap())
                                .toList())
                .put("why", chosen.map(Default::why).orElse(null))
                .put("options", puzzle.options())
                .toMap();
    }

    /** The default solver, and why it is that. */
    private record Default(Contestant solver, String why) {}

    private static Optional<Default> defaultOf(Console console, Roster roster, Puzzle<?, ?> puzzle) {
        try {
            Optional<Preference> preference =
                    roster.plugins().loaders().preference(puzzle.id().name());
            List<Contestant> ranked = roster.lineup(puzzle).defaults(preference);
            int priority = ranked.get(0).traits().priority();
            boolean tied = ranked.size() > 1 && ranked.get(1).traits().priority() == priority;
            return Optional.of(new Default(
                    ranked.get(0),
                    preference
                            .map(choice -> "chosen by " + choice.place())
                            .orElse("the highest priority, " + priority
                                    + (tied ? ", and first on the classpath" : ""))));
        } catch (ChoiceException e) {
            console.say(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private static String ownName(Contestant solver) {
        return solver.shadowedBy() != null ? solver.traits().name() : solver.name();
    }

    private static String status(Contestant solver) {
        return solver.shadowedBy() != null ? "shadowed" : solver.isReady() ? "ready" : "unavailable";
    }
}
