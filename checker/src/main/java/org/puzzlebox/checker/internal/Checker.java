package org.puzzlebox.checker.internal;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.check.Check;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.SolverUnderTest;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Parallel;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.checker.internal.plugin.PluginSet;
import org.puzzlebox.checker.internal.plugin.ServiceFiles;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverRegistry;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.process.ScratchFolder;
import org.puzzlebox.checker.internal.process.Workplace;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.MissingDependencyException;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.source.BuildMode;
import org.puzzlebox.internal.discovery.Puzzles;

/**
 * The checker's front door: it finds solvers, runs one and judges one. Other modules need nothing else of the checker
 * but the console kit, and the few types that {@code ArchitectureTest} lists beside this one.
 */
public final class Checker implements AutoCloseable {
    private static final Duration HINT_TIME = Duration.ofSeconds(1);

    private final ScratchFolder scratch;
    private final PluginSet plugins;
    private final Supplier<SolverRegistry> registry;

    private Checker(PluginOptions options, BuildMode mode, Workplace workplace, Duration timeout, Consumer<String> warn)
            throws IOException {
        scratch = new ScratchFolder();
        try {
            plugins = new PluginSet(options, mode, scratch, warn);
            if (workplace.isolates()) {
                plugins.refuseSolutionsAmong(options.puzzles());
            }
        } catch (IOException | RuntimeException e) {
            scratch.close();
            throw e;
        }
        registry = Suppliers.memoize(() -> new SolverRegistry(plugins, workplace, timeout));
    }

    /**
     * Finds and builds the plug-ins for judging and timing: every solver runs in a child, in a scratch folder.
     *
     * @param timeout that of a board. A solver may take as long to load
     */
    public static Checker forJudging(PluginOptions options, Duration timeout, Consumer<String> warn)
            throws IOException {
        return new Checker(options, BuildMode.FAST, Workplace.ISOLATED, timeout, warn);
    }

    /** Does the same for checking alone. C++ is then built with sanitizers, so its times mean nothing. */
    public static Checker forChecking(PluginOptions options, Duration timeout, Consumer<String> warn)
            throws IOException {
        return new Checker(options, BuildMode.SANITIZED, Workplace.ISOLATED, timeout, warn);
    }

    /** Finds and builds the plug-ins for getting answers: built-in solvers run in this JVM, and what others print is passed on. */
    public static Checker forSolving(PluginOptions options, Duration timeout, Console console) throws IOException {
        return new Checker(
                options, BuildMode.FAST, new Workplace.UserFolder(console.progress()::relay), timeout, console::say);
    }

    /** Writes down which jars of the classpath have providers, for the launcher to tell later runs. */
    public static void noteProviderJars(Path file) throws IOException {
        String jars = ServiceFiles.providers();
        Files.writeString(file, jars + "\n");
        System.setProperty(ServiceFiles.PROVIDERS, jars);
    }

    /** Warns of the files that are of no use, but throws {@link UsageException} for one that was named by itself. */
    public void requireUsablePlugins(Consumer<String> warn) {
        plugins.requireUsable(warn);
    }

    /** Returns the puzzles, with their settings. */
    public Puzzles puzzles() {
        return plugins.puzzles();
    }

    /** Returns the solvers, given the names that the user chose among them. */
    public SolverSelection solvers(List<String> names) {
        return new SolverSelection(registry.get(), names);
    }

    /** Returns a new runner of a solver. */
    public <B extends Board> Runner<B> runner(Puzzle<B, ?> puzzle, SolverInfo solver, AnswerFormatter formatter) {
        return registry.get().runner(puzzle, solver, formatter, List.of());
    }

    /** Returns a new runner whose JVM has further options. */
    public <B extends Board> Runner<B> runner(Puzzle<B, ?> puzzle, SolverInfo solver, List<String> jvmOptions) {
        return registry.get().runner(puzzle, solver, AnswerFormatter.LINE, jvmOptions);
    }

    /** Returns what makes a solver in a JVM that the caller starts. It is good until this checker is closed. */
    public SolverFactory factory(SolverInfo solver) {
        return registry.get().factory(solver);
    }

    /** Returns a folder that lasts until this checker is closed. */
    public Path scratch() {
        return scratch.path();
    }

    /** Holds a solver to the best answer on a plan's boards. Any thread may call this. */
    public <B extends Board> CheckReport<B> check(
            Puzzle<B, ?> puzzle, SolverInfo solver, CheckPlan<B> plan, CheckLimits limits, Consumer<String> progress) {
        CheckReport<B> report;
        try (Runner<B> runner = runner(puzzle, solver, AnswerFormatter.LINE)) {
            report = Check.run(
                    new SolverUnderTest<>(puzzle, solver.traits(), runner, true),
                    plan,
                    limits,
                    Clock.get(),
                    status -> progress.accept(solver.name() + ": " + status));
        } catch (MissingDependencyException e) {
            return CheckReport.error(e.getMessage());
        }
        return report.withExpected(board -> answerOfAnother(puzzle, solver, board));
    }

    /**
     * Checks solvers on all cores, and hands over their reports in order, one at a time. If this JVM is stopped, it still
     * hands over those that are finished.
     */
    public <B extends Board> void checkAll(
            Puzzle<B, ?> puzzle,
            List<SolverInfo> solvers,
            CheckPlan<B> plan,
            CheckLimits limits,
            Consumer<String> progress,
            BiConsumer<SolverInfo, CheckReport<B>> reports) {

        Map<SolverInfo, CheckReport<B>> finished = new ConcurrentHashMap<>();
        Consumer<SolverInfo> handOver = solver -> {
            synchronized (finished) {
                Optional.ofNullable(finished.remove(solver)).ifPresent(report -> reports.accept(solver, report));
            }
        };
        Runnable atExit = () -> {
            try {
                solvers.forEach(handOver);
            } catch (Console.OutputException nobodyReads) {
                // The rest of the exit still has to happen.
            }
        };
        AtExit.add(atExit);
        try {
            Parallel.forEachInOrder(
                    solvers,
                    solver -> {
                        CheckReport<B> report = check(puzzle, solver, plan, limits, progress);
                        finished.put(solver, report);
                        return report;
                    },
                    (solver, report) -> handOver.accept(solver));
        } finally {
            AtExit.remove(atExit);
        }
    }

    /** Returns the answer of the best built-in solver that takes the board, if it is quick to give one. */
    private <B extends Board> String answerOfAnother(Puzzle<B, ?> puzzle, SolverInfo solver, B board) {
        for (SolverInfo other : solvers(List.of()).exactBuiltIns(puzzle)) {
            if (!other.equals(solver)) {
                try (Runner<B> runner = runner(puzzle, other, AnswerFormatter.LINE)) {
                    Attempt attempt = runner.solve(List.of(board), Runner.Call.SOLVE, Limits.of(HINT_TIME, true))
                            .attempts()
                            .get(0);
                    if (!(attempt instanceof Attempt.Declined)) {
                        return attempt instanceof Attempt.Answered answer ? answer.text() : "";
                    }
                }
            }
        }
        return "";
    }

    @Override
    public void close() {
        scratch.close();
    }
}
