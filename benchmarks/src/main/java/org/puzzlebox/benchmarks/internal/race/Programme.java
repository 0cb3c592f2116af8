package org.puzzlebox.benchmarks.internal.race;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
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
import org.puzzlebox.NotFoundException;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.input.UserBoards;
import org.puzzlebox.checker.internal.plugin.LoadFailure;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Printable;

/** The races of a run. Every name, file and plug-in is checked here, before anything is timed. */
final class Programme implements AutoCloseable {
    private final JmhFlags flags;
    private final Console console;
    private final Map<List<Object>, Checker> rosters = new HashMap<>();
    private final List<Event<?>> events = new ArrayList<>();
    private final Map<LoadFailure, String> absentees = new LinkedHashMap<>();
    private final List<Predicate<Row.Key>> coverage = new ArrayList<>();
    private int status = ExitStatus.OK;

    /** Plans the races, or throws {@link UsageException}. */
    Programme(List<RaceOptions> lines, JmhFlags flags, Console console) throws IOException {
        this.flags = flags;
        this.console = console;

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
            } catch (UsageException e) {
                throw new UsageException(line.place + e.getMessage());
            }
        }
        // A plug-in that the command line gives to a suite need only have a part in one of its races.
        absentees
                .keySet()
                .removeIf(fault -> lines.size() > 1
                        && rosters.values().stream()
                                .noneMatch(roster ->
                                        roster.solvers(List.of()).unloaded().contains(fault))
                        && events.stream()
                                .flatMap(event -> event.field().stream())
                                .anyMatch(solver -> solver.source().equals(fault.source())));
        if (events.isEmpty()) {
            throw nothingToRun();
        }
    }

    private UsageException nothingToRun() {
        return new UsageException(absentees().stream().map(line -> line + "\n").collect(joining())
                + "There is nothing to run: no puzzle on the classpath has these solvers and workloads"
                + (flags.words().isEmpty() ? "." : ", or no puzzle/workload/solver matches the patterns."));
    }

    @Override
    public void close() {
        rosters.values().forEach(Checker::close);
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
        return absentees.isEmpty() ? status : ExitStatus.BAD_INPUT;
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
            throw new UsageException("--input needs exactly one PUZZLE, to know how to read the file.");
        }
        if (!line.plugins.commands().isEmpty() && line.puzzles.isEmpty()) {
            throw new UsageException("--exec needs a PUZZLE, to know what the program solves.");
        }
        SolverSelection selection = roster(line).solvers(solvers);
        Puzzles known = roster(line).puzzles();
        List<Puzzle<?, ?>> puzzles = names.isEmpty()
                ? known.all()
                : names.stream().distinct().<Puzzle<?, ?>>map(known::named).toList();
        List<String> offered = puzzles.stream()
                .flatMap(puzzle -> puzzle.workloads().stream())
                .map(Workload::name)
                .toList();
        for (String workload : workloads) {
            if (!offered.contains(workload)) {
                throw new NotFoundException("workload \"" + workload + "\"", offered.stream());
            }
        }
        List<LoadFailure> absent = selection.missing(puzzles);
        absent.forEach(fault -> absentees.putIfAbsent(fault, line.place));
        selection.otherFailures(absent).forEach(fault -> console.say(fault.message()));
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
            throw new UsageException(
                    "The " + param + " is chosen twice: leave out -p " + param + ", or use a pattern.");
        }
        return own.isEmpty() ? flags.param(param) : own;
    }

    private Checker roster(RaceOptions line) throws IOException {
        List<Object> key = List.of(line.plugins, line.against);
        Checker roster = rosters.get(key);
        if (roster == null) {
            roster = Checker.forJudging(
                    line.plugins.withEarlier(line.against),
                    requireNonNullElse(line.timeout, Duration.ZERO),
                    console::say);
            roster.requireUsablePlugins(warning -> {});
            rosters.put(key, roster);
        }
        return roster;
    }

    private <B extends Board> void add(
            RaceOptions line,
            SolverSelection selection,
            Puzzle<B, ?> puzzle,
            List<SolverInfo> field,
            Predicate<String> wanted,
            boolean named)
            throws IOException {
        Checker checker = roster(line);
        for (String input : line.inputs) {
            UserBoards<B> own = UserBoards.read(puzzle, console.in(), console::say, List.of(), List.of(input));
            status = ExitStatus.combine(status, own.status());
            if (own.boards().isEmpty() || (own.status() != ExitStatus.OK && !line.place.isEmpty())) {
                throw new UsageException("Nothing was timed, since " + input + " can't be read.");
            }
            // The user's own boards get more time, as they can't be made fewer.
            Duration limit = requireNonNullElse(line.timeout, Duration.ofSeconds(30));
            enter(
                    puzzle,
                    nameOf(input),
                    field,
                    (name, entered) -> new Event<>(
                            checker,
                            selection,
                            puzzle,
                            name,
                            Optional.empty(),
                            own::boards,
                            entered,
                            true,
                            limit,
                            line));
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
                                checker,
                                selection,
                                puzzle,
                                name,
                                Optional.of(workload),
                                boards,
                                entered,
                                named,
                                limit,
                                line));
            }
        }
    }

    /** Rows are known by their names, so a second race on boards of one name gets a number. */
    private void enter(
            Puzzle<?, ?> puzzle,
            String workload,
            List<SolverInfo> field,
            BiFunction<String, List<SolverInfo>, Event<?>> event) {
        Set<String> taken = events.stream()
                .filter(each -> each.puzzle().id().name().equals(puzzle.id().name()))
                .map(Event::workload)
                .collect(toSet());
        String name = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? workload : workload + " #" + n)
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        List<SolverInfo> entered = field.stream()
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
