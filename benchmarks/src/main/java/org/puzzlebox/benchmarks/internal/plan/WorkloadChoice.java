package org.puzzlebox.benchmarks.internal.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlebox.Board;
import org.puzzlebox.NotFoundException;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.WorkloadParameters;
import org.puzzlebox.internal.text.Printable;

/** The workloads that one line of options asks for: by a sweep, by name, by parameters, or by default. */
final class WorkloadChoice {
    private final RaceOptions line;
    private final List<String> names;
    private final Set<String> chosen = new HashSet<>();

    /**
     * A workload to race on.
     *
     * @param askedFor whether the user named it or described it
     */
    record Chosen<B extends Board>(Workload<B> workload, Optional<Sweep.Step> step, boolean askedFor) {}

    /** Throws {@link NotFoundException} for a name that none of the puzzles has. */
    WorkloadChoice(RaceOptions line, List<String> names, List<Puzzle<?, ?>> puzzles) {
        this.line = line;
        this.names = names;
        List<String> offered = puzzles.stream()
                .flatMap(puzzle -> puzzle.workloads().stream())
                .map(Workload::name)
                .toList();
        for (String name : names) {
            if (!offered.contains(name)) {
                throw new NotFoundException("workload " + Printable.quote(name), offered.stream());
            }
        }
    }

    /** Returns a puzzle's workloads. A sweep gets a number that no other of the run has. */
    <B extends Board> List<Chosen<B>> of(Puzzle<B, ?> puzzle, int sweepNumber) {
        Optional<String> described = WorkloadParameters.name(puzzle, line.plugins.settings());
        List<Chosen<B>> all = new ArrayList<>();
        if (line.sweep.isPresent()) {
            all.addAll(steps(puzzle, line.sweep.get(), described, sweepNumber));
        } else if (described.isEmpty()) {
            puzzle.workloads().stream()
                    .filter(workload -> isWanted(workload.name()))
                    .forEach(workload -> all.add(new Chosen<>(workload, Optional.empty(), !names.isEmpty())));
        } else if (names.isEmpty()) {
            all.add(new Chosen<>(Puzzles.workload(puzzle, described.get()), Optional.empty(), true));
        } else {
            throw new UsageException(
                    "--set " + described.get() + " describes a workload, so it can't be given with --workload.");
        }
        all.stream().filter(Chosen::askedFor).forEach(each -> chosen.add(each.workload.name()));
        return all;
    }

    private <B extends Board> List<Chosen<B>> steps(
            Puzzle<B, ?> puzzle, SweepValues sweep, Optional<String> others, int number) {
        if (line.plugins.settings().containsKey(sweep.key())) {
            throw new UsageException(Printable.quote(sweep.key()) + " is given by both --set and --sweep.");
        }
        Sweep.Series series = new Sweep.Series(number, puzzle.id().name(), sweep.key(), others.orElse(""));
        List<Chosen<B>> steps = new ArrayList<>();
        for (int value : sweep.values()) {
            String name = sweep.key() + "=" + value;
            Workload<B> workload =
                    Puzzles.workload(puzzle, others.map(set -> set + "," + name).orElse(name));
            steps.add(new Chosen<>(workload.named(name), Optional.of(new Sweep.Step(series, value)), true));
        }
        return steps;
    }

    private boolean isWanted(String workload) {
        return names.isEmpty()
                ? line.inputs.isEmpty() && (!line.quick || workload.equals("default"))
                : names.contains(workload);
    }

    /** Returns whether the line asks for a workload of an earlier run, whether or not any puzzle still has it. */
    boolean covers(String workload) {
        return chosen.isEmpty() ? isWanted(workload) && !workload.contains("=") : chosen.contains(workload);
    }
}
