package org.puzzlebox.benchmarks.internal.plan;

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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.input.UserBoards;
import org.puzzlebox.checker.internal.plugin.LoadFailure;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.internal.text.Printable;

/** The races of a run. Every name, file and plug-in is checked here, before anything is timed. */
public final class BenchmarkPlan implements AutoCloseable {
    private final JmhFlags flags;
    private final Console console;
    private final Map<PluginOptions, Checker> checkers = new HashMap<>();
    private final List<BenchmarkSpec<?>> specs = new ArrayList<>();
    private final Map<LoadFailure, String> absentees = new LinkedHashMap<>();
    private final List<Predicate<Row.Key>> coverage = new ArrayList<>();
    private int status = ExitStatus.OK;

    /** Plans the races, or throws {@link UsageException}. */
    public BenchmarkPlan(List<RaceOptions> lines, JmhFlags flags, Console console) throws IOException {
        this.flags = flags;
        this.console = console;
        for (RaceOptions line : lines) {
            try {
                int before = specs.size();
                add(line);
                // In a suite, JMH's patterns may well leave nothing of a line.
                if (specs.size() == before
                        && !line.place.isEmpty()
                        && flags.words().isEmpty()) {
                    throw nothingToRun();
                }
            } catch (UsageException e) {
                throw new UsageException(line.place + e.getMessage());
            }
        }
        // A plug-in that the command line gives to a suite need only have a part in one of its races.
        absentees.keySet().removeIf(fault -> lines.size() > 1 && takesPart(fault));
        if (specs.isEmpty()) {
            throw nothingToRun();
        }
    }

    private boolean takesPart(LoadFailure fault) {
        return checkers.values().stream()
                        .noneMatch(
                                checker -> checker.solvers(List.of()).unloaded().contains(fault))
                && specs.stream()
                        .flatMap(spec -> spec.field().stream())
                        .anyMatch(solver -> solver.source().equals(fault.source()));
    }

    private UsageException nothingToRun() {
        return new UsageException(absentees().stream().map(line -> line + "\n").collect(joining())
                + "There is nothing to run: no puzzle on the classpath has these solvers and workloads"
                + (flags.words().isEmpty() ? "." : ", or no puzzle/workload/solver matches the patterns."));
    }

    @Override
    public void close() {
        checkers.values().forEach(Checker::close);
    }

    /** Returns the races in order. */
    public List<BenchmarkSpec<?>> specs() {
        return List.copyOf(specs);
    }

    /** Returns a verdict on each plug-in that can't take part. */
    public List<String> absentees() {
        return absentees.entrySet().stream()
                .map(each -> each.getValue() + Printable.of(each.getKey().name()) + ": error. "
                        + each.getKey().message())
                .toList();
    }

    /** Returns the exit status so far. */
    public int status() {
        return absentees.isEmpty() ? status : ExitStatus.BAD_INPUT;
    }

    /** Returns whether a row of an earlier run is one that this run asks for. */
    public boolean covers(Row.Key key) {
        return flags.matches(key) && coverage.stream().anyMatch(line -> line.test(key));
    }

    private void add(RaceOptions line) throws IOException {
        List<String> names = either(line.puzzles, "puzzle");
        List<String> solvers = either(line.solvers, "solver");
        if (!line.inputs.isEmpty() && names.size() != 1) {
            throw new UsageException("--input needs exactly one PUZZLE, to know how to read the file.");
        } else if (line.sweep.isPresent() && names.size() != 1) {
            throw new UsageException("--sweep needs exactly one PUZZLE, whose parameter it varies.");
        } else if (!line.plugins.commands().isEmpty() && line.puzzles.isEmpty()) {
            throw new UsageException("--exec needs a PUZZLE, to know what the program solves.");
        }
        Checker checker = checker(line);
        SolverSelection selection = checker.solvers(solvers);
        List<Puzzle<?, ?>> puzzles = names.isEmpty()
                ? checker.puzzles().all()
                : names.stream()
                        .distinct()
                        .<Puzzle<?, ?>>map(checker.puzzles()::named)
                        .toList();
        WorkloadChoice choice = new WorkloadChoice(line, either(line.workloads, "workload"), puzzles);
        List<LoadFailure> absent = selection.missing(puzzles);
        absent.forEach(fault -> absentees.putIfAbsent(fault, line.place));
        selection.otherFailures(absent).forEach(fault -> console.say(fault.message()));
        for (Puzzle<?, ?> puzzle : puzzles) {
            new Entries<>(line, checker, selection, puzzle, selection.toRace(puzzle, puzzles)).add(choice);
        }
        List<String> inputs = line.inputs.stream().map(BenchmarkPlan::nameOf).toList();
        coverage.add(key -> line.against.isEmpty()
                && (names.isEmpty() || names.contains(key.puzzle()))
                && (solvers.isEmpty() || solvers.contains(key.solver()))
                && (choice.covers(key.workload().replaceFirst(" #\\d+$", "")) || inputs.contains(key.workload())));
    }

    private List<String> either(List<String> own, String param) {
        if (!own.isEmpty() && !flags.param(param).isEmpty()) {
            throw new UsageException(
                    "The " + param + " is chosen twice: leave out -p " + param + ", or use a pattern.");
        }
        return own.isEmpty() ? flags.param(param) : own;
    }

    private Checker checker(RaceOptions line) throws IOException {
        PluginOptions plugins = line.plugins.withEarlier(line.against);
        Checker checker = checkers.get(plugins);
        if (checker == null) {
            checker = Checker.forJudging(plugins, requireNonNullElse(line.timeout, Duration.ZERO), console::say);
            checkers.put(plugins, checker);
            checker.requireUsablePlugins(warning -> {});
        }
        return checker;
    }

    private static String nameOf(String input) {
        return input.equals("-") ? "stdin" : new File(input).getName();
    }

    /** Adds the races of one puzzle on one line. */
    private final class Entries<B extends Board> {
        private final RaceOptions line;
        private final Checker checker;
        private final SolverSelection selection;
        private final Puzzle<B, ?> puzzle;
        private final List<SolverInfo> field;

        Entries(
                RaceOptions line,
                Checker checker,
                SolverSelection selection,
                Puzzle<B, ?> puzzle,
                List<SolverInfo> field) {
            this.line = line;
            this.checker = checker;
            this.selection = selection;
            this.puzzle = puzzle;
            this.field = field;
        }

        void add(WorkloadChoice choice) {
            for (String input : line.inputs) {
                UserBoards<B> own = UserBoards.read(puzzle, console.in(), console::say, List.of(), List.of(input));
                status = ExitStatus.combine(status, own.status());
                if (own.boards().isEmpty() || (own.status() != ExitStatus.OK && !line.place.isEmpty())) {
                    throw new UsageException("Nothing was timed, since " + input + " can't be read.");
                }
                add(nameOf(input), Optional.empty(), Optional.empty(), own::boards, true);
            }
            for (WorkloadChoice.Chosen<B> chosen : choice.of(puzzle, specs.size())) {
                Workload<B> workload = chosen.workload();
                Supplier<List<B>> boards = () ->
                        workload.boards(line.seed()).limit(workload.count()).toList();
                add(workload.name(), Optional.of(workload), chosen.step(), boards, chosen.askedFor());
            }
        }

        /** Rows are known by their names, so a second race on boards of one name gets a number. */
        private void add(
                String workload,
                Optional<Workload<B>> source,
                Optional<Sweep.Step> step,
                Supplier<List<B>> boards,
                boolean askedFor) {
            Set<String> taken = specs.stream()
                    .filter(each -> each.puzzle().id().name().equals(puzzle.id().name()))
                    .map(BenchmarkSpec::workload)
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
                specs.add(new BenchmarkSpec<>(
                        checker, selection, puzzle, name, source, step, boards, entered, askedFor, line));
            }
        }
    }
}
