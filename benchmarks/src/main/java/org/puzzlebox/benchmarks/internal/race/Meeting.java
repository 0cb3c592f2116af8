package org.puzzlebox.benchmarks.internal.race;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.benchmarks.internal.report.Environment;
import org.puzzlebox.benchmarks.internal.report.Format;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.report.Results;
import org.puzzlebox.benchmarks.internal.report.StoredRun;
import org.puzzlebox.benchmarks.internal.stats.Baseline;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Progress;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** Runs a programme's races, and stores the results after every heat, so that Ctrl-C loses none. */
final class Meeting {
    private final Programme programme;
    private final JmhFlags flags;
    private final Progress progress;
    private final JmhOutput output;
    private final Format format;
    private final Map<Event<?>, Race> races = new LinkedHashMap<>();
    private final long start = System.nanoTime();
    private volatile @Nullable Results soFar;

    Meeting(Programme programme, JmhFlags flags, Console console, Format format) {
        this.programme = programme;
        this.flags = flags;
        this.progress = console.progress();
        this.output = new JmhOutput(flags, console);
        this.format = format;
    }

    /** Runs the races and prints their tables, even if the JVM is told to end first. Returns the exit status. */
    @SuppressWarnings("try") // The lock only has to be held.
    int run(String command, RaceOptions options, ResultFolder folder, Optional<StoredRun> earlier) throws IOException {
        programme.absentees().forEach(progress::say);
        Runnable onCtrlC = () -> abandon(folder);
        AtExit.add(onCtrlC);
        try (Closeable lock = JmhLock.take(progress::say);
                Stopwatch stopwatch = new Stopwatch(flags)) {
            Environment environment = Environment.current(
                    stopwatch.jdk(),
                    Lists.newArrayList(Iterables.concat(JvmOptions.inherited(), flags.jvmOptions())),
                    options.seed(),
                    command);
            List<String> notes =
                    earlier.map(run -> run.differences(environment)).orElse(List.of());
            notes.forEach(progress::say);
            Optional<Baseline> baseline = earlier.map(run -> run.baseline(environment));
            folder.prepare();
            Marshal.Crew crew = new Marshal.Crew(flags, stopwatch, new Vetting(), output::log);
            List<Comparison> comparisons = new ArrayList<>();
            boolean complete = true;
            for (Iterator<Event<?>> events = programme.events().iterator(); complete && events.hasNext(); ) {
                Event<?> event = events.next();
                Gate gate = new Gate(baseline, event.options().threshold());
                Consumer<String> status = status(event);
                Marshal<?> marshal = new Marshal<>(event, crew, gate);
                marshal.run(status, race -> {
                    races.put(event, race);
                    List<Comparison> all = Stream.concat(comparisons.stream(), gate.judge(race).stream())
                            .toList();
                    store(
                            new Results(
                                    environment, List.copyOf(races.values()), all, notes, programme.absentees(), false),
                            folder);
                });
                comparisons.addAll(gate.judge(requireNonNull(races.get(event))));
                complete = !marshal.mustStop();
            }
            List<Race> all = List.copyOf(races.values());
            comparisons.addAll(new Gate(baseline, options.threshold()).missing(all, programme::covers));
            List<String> errors = errors(comparisons, baseline.isPresent());
            Results results = new Results(environment, all, comparisons, notes, errors, complete);
            store(results, folder);
            output.finish(stopwatch);
            progress.clear();
            output.print(format.of(results));
            errors.stream()
                    .filter(error ->
                            format == Format.CSV && !programme.absentees().contains(error))
                    .forEach(progress::say);
            progress.say("Wrote report.html, results.json and run.json to " + folder.path());
            return ExitStatus.combine(programme.status(), results.status());
        } finally {
            AtExit.remove(onCtrlC);
            progress.clear();
        }
    }

    /** Returns what was asked for and never happened. */
    private List<String> errors(List<Comparison> comparisons, boolean hasBaseline) {
        List<String> errors = new ArrayList<>(programme.absentees());
        Map<List<String>, Boolean> ran = new LinkedHashMap<>();
        races.forEach((event, race) -> event.field().stream()
                .filter(solver ->
                        solver.wasAskedFor() || !event.selection().names().isEmpty())
                .forEach(solver -> ran.merge(
                        List.of(solver.name(), solver.source()),
                        race.row(solver.name()).orElseThrow().status() != Row.Status.SKIPPED,
                        Boolean::logicalOr)));
        ran.forEach((solver, any) -> {
            if (!any) {
                errors.add(Printable.of(solver.get(0)) + ": error. It was skipped in every race.");
            }
        });
        boolean gated = hasBaseline
                || programme.events().stream()
                        .anyMatch(event -> !event.options().against.isEmpty());
        if (gated && comparisons.stream().allMatch(each -> each.outcome() == Comparison.Outcome.NEW)) {
            errors.add("The gate compared nothing: no row of this run has an earlier one.");
        }
        return errors;
    }

    private void store(Results results, ResultFolder folder) {
        AtExit.awaitIfEnding();
        try {
            // Whoever sees the files and presses Ctrl-C is to get these tables.
            soFar = results;
            folder.write(results);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Consumer<String> status(Event<?> event) {
        int done = races.values().stream().mapToInt(race -> race.rows().size()).sum();
        // Three rows' worth of a typical time steadies the first estimates.
        double typical = event.options().quick ? 5e9 : 10e9;
        long seconds = Math.round((System.nanoTime() - start + 3 * typical) / (done + 3) * (rowsInAll() - done) / 1e9);
        String head = String.format(
                Locale.ROOT,
                "[%d/%d, %d:%02d left] %s / %s: ",
                races.size() + 1,
                programme.events().size(),
                seconds / 60,
                seconds % 60,
                event.puzzle().id(),
                event.workload());
        progress.show(head + Plural.of(event.field().size(), "solver"));
        return step -> progress.redraw(head + step);
    }

    private int rowsInAll() {
        return programme.events().stream()
                .mapToInt(event -> event.field().size())
                .sum();
    }

    private void abandon(ResultFolder folder) {
        Results results = soFar;
        progress.clear();
        if (results != null) {
            output.print(format.of(results));
            progress.say("Stopped after " + results.rows().count() + " of " + rowsInAll() + " rows. They are in "
                    + folder.path());
        }
    }
}
