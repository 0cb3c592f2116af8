package org.puzzlebox.benchmarks.internal.race;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.load.LoadFault;
import org.puzzlebox.checker.internal.load.OwnBoards;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Selection;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Printable;

/** The races of a run. Every name, file and plug-in is checked here, before anything is timed. */
final class Programme {
    private final JmhFlags flags;
    private final Console console;
    private final Supplier<Path> scratch;
    private final Map<List<Object>, Roster> rosters = new HashMap<>();
    private final List<Event<?>> events = new ArrayList<>();
    private final Map<LoadFault, String> absentees = new LinkedHashMap<>();
    private final List<Predicate<Row.Key>> coverage = new ArrayList<>();
    private int status = Exit.OK;

    /** Plans the races, or throws {@link ChoiceException}. */
    Programme(List<RaceOptions> lines, JmhFlags flags, Console console, Supplier<Path> scratch) throws IOException {
        this.flags = flags;
        this.console = console;
        this.scratch = scratch;
        for (RaceOptions line : lines) {
            try {
                int before = events.size();
                add(line);
                // In a suite, JMH's patterns may well leave nothing of a line.
                if (events.size() == before
                        && !line.place.isEmpty()
                        && flags.words().isEmpty()) {
                    throw nothingToRun();
                }
            } catch (ChoiceException e) {
                throw new ChoiceException(line.place + e.getMessage());
            }
        }
        // A plug-in that the command line gives to a suite need only have a part in one of its races.
        absentees
                .keySet()
                .removeIf(fault -> lines.size() > 1
                        && rosters.values().stream()
                                .noneMatch(roster -> roster.faults().contains(fault))
                        && events.stream()
                                .flatMap(event -> event.field().stream())
                                .anyMatch(solver -> solver.origin().source().equals(fault.source())));
        if (events.isEmpty()) {
            throw nothingToRun();
        }
    }

    private ChoiceException nothingToRun() {
        return new ChoiceException(absentees().stream().map(line -> line + "\n").collect(joining())
                + "There is nothing to run: no puzzle on the classpath has these solvers and workloads"
                + (flags.words().isEmpty() ? "." : ", or no puzzle/workload/solver matches the patterns."));
    }

    List<Event<?>> events() {
        return List.copyOf(events);
    }

    /** Returns a verdict on each plug-in that can't take part. */
    List<String> absentees() {
        return absentees.entrySet().stream()
                .map(each -> each.getValue() + Printable.of(each.getKey().name()) + ": error. "
                        + each.getKey().message())
                .toList();
    }

    /** Returns the exit status so far. */
    int status() {
        return absentees.isEmpty() ? status : Exit.BAD_INPUT;
    }

    /** Returns whether a row of an earlier run is one that this run asks for. */
    boolean covers(Row.Key key) {
        return flags.matches(key) && coverage.stream().anyMatch(line -> line.test(key));
    }

    private void add(RaceOptions line) throws IOException {
        List<String> names = either(line.puzzles, "puzzle");
        List<String> solvers = either(line.solvers, "solver");
        List<String> workloads = either(line.workloads, "workload");
        if (!line.inputs.isEmpty() && names.size() != 1) {
            throw new ChoiceException("--input needs exactly one PUZZLE, to know how to read the file.");
        }
        if (!line.plugins.commands().isEmpty() && line.puzzles.isEmpty()) {
            throw new ChoiceException("--exec needs a PUZZLE, to know what the program solves.");
        }
        Selection selection = new Selection(roster(line), solvers);
        Puzzles known = selection.roster().plugins().puzzles();
        List<Puzzle<?, ?>> puzzles = names.isEmpty()
                ? known.all()
                : names.stream().distinct().<Puzzle<?, ?>>map(known::named).toList();
        List<String> offered = puzzles.stream()
                .flatMap(puzzle -> puzzle.workloads().stream())
                .map(Workload::name)
                .toList();
        for (String workload : workloads) {
            if (!offered.contains(workload)) {
                throw ChoiceException.unknown("workload \"" + workload + "\"", offered.stream());
            }
        }
        List<LoadFault> absent = selection.absentees(puzzles);
        absent.forEach(fault -> absentees.putIfAbsent(fault, line.place));
        selection.bystanders(absent).forEach(fault -> console.say(fault.message()));
        Predicate<String> wanted = workload -> workloads.isEmpty()
                ? line.inputs.isEmpty() && (!line.quick || workload.equals("default"))
                : workloads.contains(workload);
        for (Puzzle<?, ?> puzzle : puzzles) {
            add(line, selection, puzzle, selection.toRace(puzzle, puzzles), wanted, !workloads.isEmpty());
        }
        List<String> inputs = line.inputs.stream().map(Programme::nameOf).toList();
        coverage.add(key -> line.against.isEmpty()
                && (names.isEmpty() || names.contains(key.puzzle()))
                && (solvers.isEmpty() || solvers.contains(key.solver()))
                && (wanted.test(key.workload().replaceFirst(" #\\d+$", "")) || inputs.contains(key.workload())));
    }

    private List<String> either(List<String> own, String param) {
        if (!own.isEmpty() && !flags.param(param).isEmpty()) {
            throw new ChoiceException(
                    "The " + param + " is chosen twice: leave out -p " + param + ", or use a pattern.");
        }
        return own.isEmpty() ? flags.param(param) : own;
    }

    private Roster roster(RaceOptions line) throws IOException {
        List<Object> key = List.of(line.plugins, line.against);
        Roster roster = rosters.get(key);
        if (roster == null) {
            Plugins plugins = new Plugins(line.plugins, line.against, scratch);
            plugins.requireUsable(warning -> {});
            plugins.loaders().puzzleProblems().forEach(problem -> console.say(problem.toString()));
            roster = Roster.apart(plugins, line.timeout);
            rosters.put(key, roster);
        }
        return roster;
    }

    private <B extends Board> void add(
            RaceOptions line,
            Selection selection,
            Puzzle<B, ?> puzzle,
            List<Contestant> field,
            Predicate<String> wanted,
            boolean named) {
        for (String input : line.inputs) {
            OwnBoards<B> own = OwnBoards.read(puzzle, console.in(), console::say, List.of(), List.of(input));
            status = Exit.combine(status, own.status());
            if (own.boards().isEmpty() || (own.status() != Exit.OK && !line.place.isEmpty())) {
                throw new ChoiceException("Nothing was timed, since " + input + " can't be read.");
            }
            // The user's own boards get more time, as they can't be made fewer.
            Duration limit = requireNonNullElse(line.timeout, Duration.ofSeconds(30));
            enter(
                    puzzle,
                    nameOf(input),
                    field,
                    (name, entered) -> new Event<>(
                            selection, puzzle, name, Optional.empty(), own::boards, entered, true, limit, line));
        }
        for (Workload<B> workload : puzzle.workloads()) {
            if (wanted.test(workload.name())) {
                Duration limit = requireNonNullElse(line.timeout, Duration.ofSeconds(5));
                Supplier<List<B>> boards = () ->
                        workload.boards(line.seed()).limit(workload.count()).toList();
                enter(
                        puzzle,
                        workload.name(),
                        field,
                        (name, entered) -> new Event<>(
                                selection, puzzle, name, Optional.of(workload), boards, entered, named, limit, line));
            }
        }
    }

    /** Rows are known by their names, so a second race on boards of one name gets a number. */
    private void enter(
            Puzzle<?, ?> puzzle,
            String workload,
            List<Contestant> field,
            BiFunction<String, List<Contestant>, Event<?>> event) {
        Set<String> taken = events.stream()
                .filter(each -> each.puzzle().id().name().equals(puzzle.id().name()))
                .map(Event::workload)
                .collect(toSet());
        String name = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? workload : workload + " #" + n)
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        List<Contestant> entered = field.stream()
                .filter(solver -> flags.matches(new Row.Key(puzzle.id().name(), name, solver.name())))
                .toList();
        if (!entered.isEmpty()) {
            events.add(event.apply(name, entered));
        }
    }

    private static String nameOf(String input) {
        return input.equals("-") ? "stdin" : new File(input).getName();
    }
}
