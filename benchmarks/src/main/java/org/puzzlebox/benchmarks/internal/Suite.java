package org.puzzlebox.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.report.Baseline;
import org.puzzlebox.benchmarks.internal.report.Environment;
import org.puzzlebox.benchmarks.internal.report.Measurement;
import org.puzzlebox.benchmarks.internal.report.Race;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.report.Results;
import org.puzzlebox.benchmarks.internal.report.Row;
import org.puzzlebox.benchmarks.internal.report.TextReport;
import org.puzzlebox.checker.internal.ChildJvm;
import org.puzzlebox.checker.internal.Finding;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Progress;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.Words;

/** Checks and then times each solver on each workload, and stores the results after every row. */
public final class Suite {
    /** A row that seems slower than its baseline is timed up to so many times more, and its best run counts. */
    private static final int SECOND_CHANCES = 2;

    private final Registry registry;
    private final Settings settings;
    private final Progress progress;
    private final Stopwatch stopwatch;
    private final Environment environment;
    private final List<Race> races = new ArrayList<>();
    private final long start = System.nanoTime();
    private int rowsDone;
    private int rowsInAll;
    private boolean over;

    /** Prepares one run. */
    public Suite(Registry registry, Settings settings, Progress progress) {
        this.registry = registry;
        this.settings = settings;
        this.progress = progress;
        this.stopwatch = new Stopwatch(settings, registry.plugins(), progress::say);
        this.environment = Environment.current(ChildJvm.options(), settings.seed(), settings.command());
    }

    /**
     * Runs the suite and prints its tables, even if the JVM is told to end first.
     *
     * @return 1 if an exact solver was wrong, a solver crashed or a row fell behind the baseline; otherwise 0
     */
    public int run(Selection selection, ResultFolder folder, Optional<Baseline> baseline, Consumer<String> out)
            throws IOException {
        List<Heat<?>> heats = selection.heats(registry, settings);
        rowsInAll = heats.stream().mapToInt(heat -> heat.field().size()).sum();
        baseline.ifPresent(earlier -> earlier.differences(environment).forEach(progress::say));
        folder.prepare();
        Thread onCtrlC = new Thread(() -> abandon(folder, baseline, out));
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        try {
            for (Heat<?> heat : heats) {
                run(heat, folder, baseline);
            }
        } finally {
            awaitExitIfAbandoned();
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
            progress.clear();
        }
        Results results = new Results(environment, races, true);
        folder.write(results, baseline);
        out.accept(TextReport.tables(results, baseline)
                + baseline.map(earlier -> TextReport.comparison(results, earlier, selection::covers))
                        .orElse(""));
        progress.say("Wrote report.html, results.json and run.json to " + folder.path());
        boolean failed = results.rows()
                .anyMatch(row -> row.isFailure()
                        || baseline.filter(earlier -> earlier.isBehind(row)).isPresent());
        return failed ? 1 : 0;
    }

    private <B extends Board> void run(Heat<B> heat, ResultFolder folder, Optional<Baseline> baseline)
            throws IOException {
        List<B> boards = null;
        List<Row> rows = new ArrayList<>();
        for (Contestant<B, ?> solver : heat.field()) {
            Row.Key key = new Row.Key(heat.course().puzzle(), heat.course().workload(), solver.name());
            progress.show("[" + (rowsDone + 1) + "/" + rowsInAll + ", " + timeLeft() + " left] " + key);
            boards = boards == null ? heat.boards().get() : boards;
            Row row = row(heat, solver, key, boards, baseline);
            if (row.status() == Row.Status.CRASHED) {
                // Ctrl-C reaches the children too, and may end them a moment before this JVM hears of it.
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(300));
            }
            awaitExitIfAbandoned();
            synchronized (this) {
                if (!rows.isEmpty()) {
                    races.remove(races.size() - 1);
                }
                rows.add(row);
                races.add(new Race(heat.course(), rows));
                rowsDone++;
                folder.write(new Results(environment, races, false), baseline);
            }
        }
    }

    private <B extends Board> Row row(
            Heat<B> heat, Contestant<B, ?> solver, Row.Key key, List<B> boards, Optional<Baseline> baseline)
            throws IOException {
        if (!boards.stream().allMatch(solver::accepts)) {
            return Row.untimed(key, solver.isExact(), Row.Status.SKIPPED, "does not take these boards");
        }
        if (solver.isLeetCode() && !heat.askedFor() && !boards.stream().allMatch(solver::promises)) {
            return Row.untimed(
                    key, solver.isExact(), Row.Status.SKIPPED, "beyond LeetCode's limits; --workload runs it anyway");
        }
        Inspection inspection = Inspection.of(
                solver,
                registry.plugins(),
                boards,
                heat.passLimit(),
                heat.passLimit().dividedBy(settings.quick() ? 2 : 1));
        Finding stop = inspection.stop().orElse(null);
        if (stop != null) {
            return stop.kind() == Finding.Kind.TIMEOUT
                    ? Row.untimed(
                            key,
                            solver.isExact(),
                            Row.Status.TOO_SLOW,
                            "over " + Words.limit(heat.passLimit()) + " for one pass")
                    : Row.untimed(key, solver.isExact(), Row.Status.CRASHED, stop.actual());
        }
        try {
            Function<Measurement, Row> timed = time -> new Row(
                    key,
                    solver.isExact(),
                    Row.Status.TIMED,
                    "",
                    inspection.wrong(),
                    inspection.unchecked(),
                    Optional.of(time));
            Measurement best = stopwatch.time(key, boards, inspection.pass());
            for (int again = 0;
                    again < SECOND_CHANCES
                            && baseline.isPresent()
                            && baseline.get().isBehind(timed.apply(best));
                    again++) {
                progress.show("timing " + key + " again, since it seems slower than the baseline");
                Measurement next = stopwatch.time(key, boards, inspection.pass());
                best = next.nanos() < best.nanos() ? next : best;
            }
            return timed.apply(best);
        } catch (Stopwatch.Failed e) {
            return Row.untimed(key, solver.isExact(), e.status, requireNonNull(e.getMessage()));
        }
    }

    private String timeLeft() {
        // Three rows' worth of a typical time steadies the first estimates.
        double typical = settings.quick() ? 5e9 : 10e9;
        long seconds =
                Math.round((System.nanoTime() - start + 3 * typical) / (rowsDone + 3) * (rowsInAll - rowsDone) / 1e9);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private void abandon(ResultFolder folder, Optional<Baseline> baseline, Consumer<String> out) {
        synchronized (this) {
            over = true;
        }
        stopwatch.stop();
        progress.clear();
        if (!races.isEmpty()) {
            out.accept(TextReport.tables(new Results(environment, races, false), baseline));
            progress.say("Stopped after " + rowsDone + " of " + rowsInAll + " rows. They are in " + folder.path());
        }
    }

    /** Once the JVM is ending, whatever happens to a row is not the solver's doing and must not be recorded. */
    private void awaitExitIfAbandoned() {
        synchronized (this) {
            if (!over) {
                return;
            }
        }
        new Semaphore(0).acquireUninterruptibly();
    }
}
