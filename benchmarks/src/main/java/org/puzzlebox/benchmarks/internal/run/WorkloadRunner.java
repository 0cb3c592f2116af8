package org.puzzlebox.benchmarks.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.fork.ForkConfig;
import org.puzzlebox.benchmarks.internal.fork.Signal;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkSpec;
import org.puzzlebox.benchmarks.internal.plan.JmhFlags;
import org.puzzlebox.benchmarks.internal.stats.BoardSet;
import org.puzzlebox.benchmarks.internal.stats.Effort;
import org.puzzlebox.benchmarks.internal.stats.Fork;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Schedule;
import org.puzzlebox.benchmarks.internal.stats.Timing;
import org.puzzlebox.checker.internal.console.Parallel;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.internal.text.Plural;

/** Runs one race: has the solvers verified, and then gives rounds of forks to the rows that need them. */
final class WorkloadRunner<B extends Board> {
    /** No more forks than this are alive at once. */
    private static final int MOST_FORKS = 6;

    /** A race that needs several groups takes more memory in this process too. This keeps it within 2 GB. */
    private static final int GROUP_SIZE = 5;

    private static final int SPARE_BOARDS = 128;

    private final BenchmarkSpec<B> spec;
    private final Shared shared;
    private final Gate gate;
    private final Effort effort;
    private final Schedule schedule;
    private final List<B> boards;
    private final BoardSet boardSet;
    private final Path boardFile;
    private final Path spareFile;
    private final Random random = new Random(1);

    private final Map<SolverInfo, Row> rows = new LinkedHashMap<>();
    private final Map<SolverInfo, Verifier.Verified> verified = new HashMap<>();
    private final Set<SolverInfo> checked = ConcurrentHashMap.newKeySet();

    /**
     * What all races of a run share.
     *
     * @param log gets what JMH prints
     */
    record Shared(JmhFlags flags, ForkOptions forks, HardBoardCheck hardBoards, Consumer<String> log) {}

    WorkloadRunner(BenchmarkSpec<B> spec, Shared shared, Gate gate, Effort effort) {
        this.spec = spec;
        this.shared = shared;
        this.gate = gate;
        this.effort = effort;
        this.schedule = shared.flags.forks().map(Schedule::of).orElse(effort.schedule());
        this.boards = spec.boards().get();
        this.boardSet = spec.describe(boards);
        this.boardFile = spec.checker().scratch().resolve("boards.txt");
        this.spareFile = spec.checker().scratch().resolve("spares.txt");
    }

    /**
     * Runs the race, and returns it as it ends.
     *
     * @param dropped the solvers that were too slow earlier in this sweep
     * @param status is told what is going on
     * @param standings gets the race as it stands after each round
     */
    Race run(Set<String> dropped, Consumer<String> status, Consumer<Race> standings) throws IOException {
        status.accept("checking the answers of " + Plural.of(spec.field().size(), "solver"));
        verify(dropped);
        List<SolverInfo> field = where(row -> row.status() == Row.Status.TIMED);
        for (int round = 1 - shared.flags.options().getWarmupForkCount().orElse(0);
                !field.isEmpty() && !mustStop();
                round++) {
            status.accept(
                    round < 1 ? "a warm-up fork" : "timing, fork " + round + " of " + schedule.stopAfter(round - 1));
            List<List<SolverInfo>> groups = groups(field);
            for (int group = 0; group < groups.size(); group++) {
                time(groups.get(group), round, group);
            }
            if (round < 1) {
                field = where(row -> row.status() == Row.Status.TIMED);
            } else {
                Race race = checkLeaders(schedule.stops().contains(round));
                standings.accept(race);
                Set<Row.Key> goingOn = schedule.goingOn(round, race, gate.judge(race));
                field = where(row -> goingOn.contains(row.key()));
            }
        }
        rows.replaceAll((solver, row) ->
                row.status() == Row.Status.TIMED && row.timing().isEmpty()
                        ? row.untimed(Row.Status.SKIPPED, "-foe stopped the run")
                        : row);
        return checkLeaders(true);
    }

    /** Returns whether JMH's {@code -foe} ends the run here. */
    boolean mustStop() {
        return shared.flags.options().shouldFailOnError().orElse(false)
                && !where(row -> row.status() == Row.Status.CRASHED).isEmpty();
    }

    private List<SolverInfo> where(Predicate<Row> condition) {
        return List.copyOf(Maps.filterValues(rows, condition::test).keySet());
    }

    private Row row(SolverInfo solver) {
        return requireNonNull(rows.get(solver));
    }

    /** Limits count a solver's own time, so the checks can share the cores. */
    private void verify(Set<String> dropped) throws IOException {
        Parallel.forEachInOrder(spec.field(), solver -> verify(solver, dropped), (solver, outcome) -> {
            verified.put(solver, outcome);
            rows.put(solver, outcome.row());
        });
        Files.write(boardFile, Lists.transform(boards, Board::toLine));
        if (verified.values().stream().anyMatch(outcome -> !outcome.mayRepeat())) {
            Files.write(spareFile, spares());
        }
    }

    /** Returns other boards than the race's, on which a solver can warm up without learning those. */
    private List<String> spares() {
        Set<String> lines = new HashSet<>(Lists.transform(boards, Board::toLine));
        return spec.puzzle()
                .workloads()
                .get(0)
                .boards(~spec.options().seed())
                .limit(SPARE_BOARDS)
                .map(Board::toLine)
                .filter(lines::add)
                .toList();
    }

    private Verifier.Verified verify(SolverInfo solver, Set<String> dropped) {
        if (dropped.contains(solver.name())) {
            return new Verifier.Verified(
                    spec.row(solver).untimed(Row.Status.TOO_SLOW, "it dropped out at an earlier value"), 0, 0, false);
        }
        Verifier.Verified outcome = Verifier.verify(spec, solver, boards, baselineBoards(solver));
        Row row = outcome.row();
        // A plug-in's author wants to know whether it is right, even if it does not lead.
        if (!solver.isBuiltIn()
                && !solver.isEarlier()
                && row.entrant().exact()
                && !row.isWrong()
                && row.status() == Row.Status.TIMED) {
            checked.add(solver);
            row = shared.hardBoards.checked(spec, solver, row);
        }
        return new Verifier.Verified(row, outcome.boards(), outcome.nanos(), outcome.mayRepeat());
    }

    private int baselineBoards(SolverInfo solver) {
        return gate.baseline()
                .map(baseline -> baseline.timedBoards(spec.key(solver), boards.size()))
                .orElse(0);
    }

    /** Deals the rows into groups afresh, with the builds of one solver together. */
    private List<List<SolverInfo>> groups(List<SolverInfo> field) {
        Map<String, List<SolverInfo>> builds = field.stream()
                .collect(Collectors.groupingBy(
                        solver -> solver.isEarlier() ? row(solver).entrant().successor() : solver.name(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<List<SolverInfo>> solvers = new ArrayList<>(builds.values());
        Collections.shuffle(solvers, random);
        List<List<SolverInfo>> groups = new ArrayList<>();
        List<SolverInfo> latest = new ArrayList<>();
        int most = field.size() <= MOST_FORKS ? MOST_FORKS : GROUP_SIZE;
        for (List<SolverInfo> together : solvers) {
            if (groups.isEmpty() || latest.size() + together.size() > most) {
                latest = new ArrayList<>();
                groups.add(latest);
            }
            latest.addAll(together);
        }
        groups.forEach(group -> Collections.shuffle(group, random));
        return groups;
    }

    private void time(List<SolverInfo> solvers, int round, int group) throws IOException {
        List<String> jvmOptions =
                shared.forks.jvmOptions(Files.size(boardFile), spec.checker().scratch());
        Optional<ForkClassArchive> archive = shared.forks.classArchive();
        List<Interleaver.Launch> launches = new ArrayList<>();
        for (SolverInfo solver : solvers) {
            launches.add(launch(
                    solver,
                    archive.map(classes -> classes.applyTo(jvmOptions, launches.isEmpty()))
                            .orElse(jvmOptions)));
        }
        List<Interleaver.Outcome> outcomes =
                Interleaver.run(launches, spec.checker().scratch(), random);
        if (archive.isPresent()) {
            archive.get().finish(outcomes.get(0) instanceof Interleaver.Measured);
        }
        for (int i = 0; i < solvers.size(); i++) {
            SolverInfo solver = solvers.get(i);
            shared.log.accept(outcomes.get(i).log());
            if (outcomes.get(i) instanceof Interleaver.Lost lost) {
                rows.put(solver, row(solver).untimed(lost.status(), lost.why()));
            } else if (outcomes.get(i) instanceof Interleaver.Measured measured && round >= 1) {
                Signal.Finished figures = measured.figures();
                Fork fork = new Fork(
                        round, group, figures.nanos(), figures.yardstick(), figures.prefixes(), measured.jmh());
                rows.put(
                        solver,
                        row(solver)
                                .with(fork, requireNonNull(verified.get(solver)).boards()));
            }
        }
    }

    private Interleaver.Launch launch(SolverInfo solver, List<String> jvmOptions) {
        Verifier.Verified known = requireNonNull(verified.get(solver));
        List<Integer> prefixes = Stream.concat(
                        verified.values().stream().map(Verifier.Verified::boards), Stream.of(baselineBoards(solver)))
                .filter(count -> count > 0 && count < known.boards())
                .distinct()
                .sorted()
                .toList();
        Calibration calibration = Calibration.of(
                known.boards(),
                row(solver).timing().map(Timing::nanos).orElse(known.nanos()),
                shared.forks.turns(effort.turns()),
                solver.traits().batches(),
                known.mayRepeat());
        return new Interleaver.Launch(
                shared.forks.of(spec.key(solver), known.boards(), calibration, effort.warmUps(), jvmOptions),
                new ForkConfig(
                        spec.checker().factory(solver),
                        boardFile.toString(),
                        known.boards(),
                        calibration.parts(),
                        calibration.repeats(),
                        known.mayRepeat() ? null : spareFile.toString(),
                        prefixes),
                calibration.callNanos());
    }

    /**
     * No row is shown as the fastest before it has passed the check of hard boards. One that fails makes way for the next.
     *
     * @param tiesToo whether to check those that tie with the winner, of which there are many until a race is at a stop
     */
    private Race checkLeaders(boolean tiesToo) {
        while (true) {
            Race race = new Race(boardSet, List.copyOf(rows.values()), schedule);
            Optional<SolverInfo> next =
                    where(row -> race.leads(row)
                                    && (tiesToo
                                            || race.winner().orElseThrow().key().equals(row.key())))
                            .stream()
                            .filter(solver -> !checked.contains(solver))
                            .findFirst();
            if (next.isEmpty()) {
                return race;
            }
            checked.add(next.get());
            rows.put(next.get(), shared.hardBoards.checked(spec, next.get(), row(next.get())));
        }
    }
}
