package org.puzzlebox.benchmarks.internal.run;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkPlan;
import org.puzzlebox.benchmarks.internal.plan.BenchmarkSpec;
import org.puzzlebox.benchmarks.internal.plan.JmhFlags;
import org.puzzlebox.benchmarks.internal.report.Report;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.stats.Baseline;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Effort;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.store.Environment;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.benchmarks.internal.store.StoredRun;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Progress;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** Runs a plan's races. Each table is printed and stored as soon as its race ends, and Ctrl-C loses none. */
final class SuiteRunner {
    private final BenchmarkPlan plan;
    private final JmhFlags flags;
    private final Progress progress;
    private final JmhOutput output;
    private final Report report;
    private final ResultFolder folder;
    private final ForkOptions forks;
    private final Environment environment;
    private final List<String> notes;
    private final Optional<Baseline> baseline;

    private final Map<BenchmarkSpec<?>, Race> races = new LinkedHashMap<>();
    private int printed;

    /** Throws {@link UsageException} if JMH's flags name something that does not work. */
    SuiteRunner(
            BenchmarkPlan plan,
            JmhFlags flags,
            Console console,
            Report report,
            ResultFolder folder,
            Optional<StoredRun> earlier,
            long seed,
            String command)
            throws IOException {
        this.plan = plan;
        this.flags = flags;
        this.progress = console.progress();
        this.report = report;
        this.folder = folder;
        this.forks = new ForkOptions(flags);
        this.environment = Environment.current(flags.tryOut(), forks.usersJvmOptions(), seed, command);
        this.output = new JmhOutput(flags, console, forks.usersJvmOptions());
        this.notes = earlier.map(run -> run.differences(environment)).orElse(List.of());
        this.baseline = earlier.map(run -> run.baseline(environment));
    }

    /** Runs the races, and returns the exit status. A row of the baseline that is gone is reported with this threshold. */
    int run(double threshold) throws IOException {
        plan.absentees().forEach(progress::say);
        notes.forEach(progress::say);
        folder.claimForBench();
        Runnable onCtrlC = this::abandon;
        AtExit.add(onCtrlC);
        try {
            WorkloadRunner.Shared shared = new WorkloadRunner.Shared(flags, forks, new HardBoardCheck(), output::log);
            boolean complete = true;
            for (Iterator<BenchmarkSpec<?>> specs = plan.specs().iterator(); complete && specs.hasNext(); ) {
                complete = race(specs.next(), shared);
            }
            return finish(complete, threshold);
        } finally {
            AtExit.remove(onCtrlC);
            progress.clear();
        }
    }

    /** Runs one race, and returns whether the run may go on. */
    private boolean race(BenchmarkSpec<?> spec, WorkloadRunner.Shared shared) throws IOException {
        String head = "[" + (races.size() + 1) + "/" + plan.specs().size() + "] "
                + spec.puzzle().id() + " / " + spec.workload() + ": ";
        progress.show(head + Plural.of(spec.field().size(), "solver"));
        Effort effort =
                Effort.of(spec.options().quick(), isGated(spec), spec.step().isPresent());
        WorkloadRunner<?> runner = new WorkloadRunner<>(spec, shared, gate(spec), effort);
        note(
                spec,
                runner.run(
                        droppedBefore(spec), step -> progress.redraw(head + step), standings -> note(spec, standings)));
        // A sweep has one table, which has to wait for its last value.
        boolean sweepGoesOn = plan.specs().stream().skip(races.size()).anyMatch(spec::isInSweepWith);
        publish(!sweepGoesOn);
        return !runner.mustStop();
    }

    private boolean isGated(BenchmarkSpec<?> spec) {
        return baseline.isPresent() || spec.options().hasEarlierBuilds();
    }

    private Gate gate(BenchmarkSpec<?> spec) {
        return new Gate(baseline, spec.options().threshold());
    }

    private Set<String> droppedBefore(BenchmarkSpec<?> spec) {
        return Maps.filterKeys(races, spec::isInSweepWith).values().stream()
                .flatMap(race -> race.rows().stream())
                .filter(row -> row.status() == Row.Status.TOO_SLOW)
                .map(row -> row.key().solver())
                .collect(toSet());
    }

    private synchronized void note(BenchmarkSpec<?> spec, Race race) {
        races.put(spec, race);
    }

    private synchronized void publish(boolean withTables) throws IOException {
        Results results = soFar();
        try {
            if (withTables) {
                printTables(results);
            }
        } finally {
            // The results are worth keeping even if nobody reads the output any more.
            folder.write(results);
        }
    }

    private void printTables(Results results) {
        progress.clear();
        if (printed < races.size()) {
            output.print(report.tables(results, printed));
            printed = races.size();
        }
    }

    private Results soFar() {
        return new Results(environment, List.copyOf(races.values()), comparisons(), notes, plan.absentees(), false);
    }

    private List<Comparison> comparisons() {
        List<Comparison> all = new ArrayList<>();
        races.forEach((spec, race) -> all.addAll(gate(spec).judge(race)));
        return all;
    }

    private synchronized int finish(boolean complete, double threshold) throws IOException {
        List<Race> all = List.copyOf(races.values());
        List<Comparison> comparisons = comparisons();
        comparisons.addAll(new Gate(baseline, threshold).missing(all, plan::covers));
        Results results = new Results(environment, all, comparisons, notes, errors(comparisons), complete);
        folder.write(results);
        printTables(results);
        output.print(report.ending(results));
        output.finish(results);
        report.leftOut(results).stream()
                .filter(line -> !plan.absentees().contains(line))
                .forEach(progress::say);
        progress.say("Wrote report.html, results.json, run.json and the charts to " + folder.path());
        races.clear();
        return ExitStatus.combine(plan.status(), results.status());
    }

    /** Returns what was asked for and never happened. */
    private List<String> errors(List<Comparison> comparisons) {
        List<String> errors = new ArrayList<>(plan.absentees());
        Map<List<String>, Boolean> ran = new LinkedHashMap<>();
        races.forEach((spec, race) -> spec.field().stream()
                .filter(solver ->
                        solver.wasAskedFor() || !spec.selection().names().isEmpty())
                .forEach(solver -> ran.merge(
                        List.of(solver.name(), solver.source()),
                        race.row(solver.name()).orElseThrow().status() != Row.Status.SKIPPED,
                        Boolean::logicalOr)));
        ran.forEach((solver, any) -> {
            if (!any) {
                errors.add(Printable.of(solver.get(0)) + ": error. It was skipped in every race.");
            }
        });
        if (plan.specs().stream().anyMatch(this::isGated)
                && comparisons.stream().allMatch(each -> each.outcome() == Comparison.Outcome.NEW)) {
            errors.add("The gate compared nothing: no row of this run has an earlier one.");
        }
        return errors;
    }

    private synchronized void abandon() {
        progress.clear();
        if (!races.isEmpty()) {
            try {
                publish(true);
                output.print(report.ending(soFar()));
                int planned = plan.specs().stream()
                        .mapToInt(spec -> spec.field().size())
                        .sum();
                progress.say("Stopped after " + soFar().rows().count() + " of " + planned + " rows. They are in "
                        + folder.path());
            } catch (IOException | Console.OutputException e) {
                progress.say("Stopped, and can't write the rows so far: " + e.getMessage());
            }
        }
    }
}
