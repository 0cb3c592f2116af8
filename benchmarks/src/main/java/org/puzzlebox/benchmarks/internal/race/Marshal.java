package org.puzzlebox.benchmarks.internal.race;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.Briefing;
import org.puzzlebox.benchmarks.internal.stats.Effort;
import org.puzzlebox.benchmarks.internal.stats.Fork;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Timing;
import org.puzzlebox.checker.internal.console.Parallel;
import org.puzzlebox.checker.internal.plugin.SolverInfo;

/** Runs one race: has the solvers checked, and then runs heats for as long as any row needs another. */
final class Marshal<B extends Board> {
    private static final int SPARE_BOARDS = 48;
    private static final int FORKS_OF_PLUGINS = 5;
    private static final Effort QUICK = new Effort(2, 2, 20);
    private static final Effort FULL = new Effort(2, 3, 20);

    private final Event<B> event;
    private final Crew crew;
    private final Gate gate;
    private final List<B> boards;
    private final Race.Course course;
    private final Map<SolverInfo, Row> rows = new LinkedHashMap<>();
    private final Map<SolverInfo, Order.Starter> starters = new HashMap<>();
    private final Set<SolverInfo> vetted = new HashSet<>();

    /**
     * What all races of a run share.
     *
     * @param log gets what JMH prints
     */
    record Crew(JmhFlags flags, Stopwatch stopwatch, Vetting vetting, Consumer<String> log) {}

    Marshal(Event<B> event, Crew crew, Gate gate) {
        this.event = event;
        this.crew = crew;
        this.gate = gate;
        this.boards = event.boards().get();
        this.course = event.course(boards);
    }

    /**
     * Runs the race.
     *
     * @param status is told what is going on
     * @param standings gets the race as it stands after each heat, and at the end
     */
    void run(Consumer<String> status, Consumer<Race> standings) throws IOException {
        status.accept("checking the answers");
        Path file = crew.stopwatch().store("boards.txt", boards);
        inspect(file);
        Effort effort = effort();
        List<SolverInfo> field = rows.keySet().stream().filter(this::isRunning).toList();
        int rounds = event.options().quick ? 32 : 48;
        for (int heat = 1 - crew.flags().options().getWarmupForkCount().orElse(0);
                !field.isEmpty() && !mustStop();
                heat++) {
            status.accept(heat < 1 ? "a warm-up heat" : "heat " + heat);
            List<Order.Starter> entered = field.stream()
                    .map(solver -> requireNonNull(starters.get(solver)))
                    .toList();
            List<Order.Finish> finishes = crew.stopwatch().heat(heat, heat >= 1, rounds, Files.size(file), entered);
            for (int i = 0; i < field.size(); i++) {
                record(field.get(i), finishes.get(i));
            }
            Predicate<SolverInfo> goesOn = this::isRunning;
            if (heat >= 1) {
                Race race = vetLeaders();
                standings.accept(race);
                Set<Row.Key> wanted = effort.next(race, gate.judge(race));
                goesOn = solver -> wanted.contains(event.key(solver));
            }
            field = rows.keySet().stream().filter(goesOn).toList();
        }
        rows.replaceAll((solver, row) ->
                row.status() == Row.Status.TIMED && row.timing().isEmpty()
                        ? row.untimed(Row.Status.SKIPPED, "-foe stopped the run")
                        : row);
        standings.accept(race());
    }

    /** Returns whether JMH's {@code -foe} ends the run here. */
    boolean mustStop() {
        return crew.flags().options().shouldFailOnError().orElse(false)
                && rows.values().stream().anyMatch(row -> row.status() == Row.Status.CRASHED);
    }

    private Effort effort() {
        if (crew.flags().options().getForkCount().hasValue()) {
            int forks = crew.flags().options().getForkCount().get();
            return new Effort(forks, forks, forks);
        }
        Effort effort = event.options().quick ? QUICK : FULL;
        // Whoever races a plug-in wants its figure, and maybe a baseline for later.
        boolean own = event.field().stream().anyMatch(solver -> !solver.isBuiltIn());
        return own ? new Effort(effort.least(), FORKS_OF_PLUGINS, effort.most()) : effort;
    }

    /** Limits count a solver's own time, so the checks can share the cores. */
    private void inspect(Path file) throws IOException {
        int wanted = boards.stream().distinct().limit(SPARE_BOARDS).count() < SPARE_BOARDS ? SPARE_BOARDS : 0;
        Path spares = crew.stopwatch()
                .store(
                        "spares.txt",
                        event.puzzle()
                                .workloads()
                                .get(0)
                                .boards(~event.options().seed())
                                .limit(wanted)
                                .toList());
        long settle = Duration.ofMillis(event.options().quick ? 1500 : 2500).toNanos();
        Parallel.forEachInOrder(event.field(), solver -> Inspection.of(event, solver, boards), (solver, inspection) -> {
            rows.put(solver, inspection.row());
            Briefing briefing = new Briefing(
                    event.checker().factory(solver),
                    solver.traits().runsInJvm(),
                    file.toString(),
                    spares.toString(),
                    1,
                    settle);
            starters.put(solver, new Order.Starter(event.key(solver), boards.size(), inspection.passNanos(), briefing));
        });
    }

    /** A plug-in's author wants to know whether it is right, even if it does not lead. */
    private static boolean isPlugInToVet(SolverInfo solver, Row row) {
        return !solver.isBuiltIn()
                && solver.traits().exact()
                && row.status() == Row.Status.TIMED
                && row.findings().wrong() == 0;
    }

    private boolean isRunning(SolverInfo solver) {
        return requireNonNull(rows.get(solver)).status() == Row.Status.TIMED;
    }

    private void record(SolverInfo solver, Order.Finish finish) throws IOException {
        crew.log().accept(finish.log());
        Row row = requireNonNull(rows.get(solver));
        if (finish.status() != Row.Status.TIMED) {
            rows.put(solver, row.untimed(finish.status(), finish.text()));
        } else if (finish.fork() != null) {
            List<Fork> forks = new ArrayList<>(row.timing().map(Timing::forks).orElse(List.of()));
            forks.add(finish.fork());
            rows.put(
                    solver,
                    row.timed(new Timing(
                            forks, new ObjectMapper().readTree(finish.text()).get(0))));
        }
    }

    /** No row is shown in the lead before it has passed the check. One that fails makes way for the next. */
    private Race vetLeaders() {
        while (true) {
            Race race = race();
            Optional<SolverInfo> next = rows.entrySet().stream()
                    .filter(each -> race.leads(each.getValue()) || isPlugInToVet(each.getKey(), each.getValue()))
                    .map(Map.Entry::getKey)
                    .filter(solver -> !vetted.contains(solver))
                    .findFirst();
            if (next.isEmpty()) {
                return race;
            }
            vetted.add(next.get());
            rows.computeIfPresent(next.get(), (solver, row) -> crew.vetting().vetted(event, solver, row));
        }
    }

    private Race race() {
        return new Race(course, List.copyOf(rows.values()));
    }
}
