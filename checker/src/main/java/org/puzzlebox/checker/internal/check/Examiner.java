package org.puzzlebox.checker.internal.check;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Printer;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.discovery.Contestant;

/** Checks the solvers of a roster. */
public record Examiner(Roster roster, Check.Terms terms) {
    private static final Duration HINT_TIME = Duration.ofSeconds(1);

    /** Checks solvers on all cores, and hands over their reports in order, on this thread. */
    public <B extends Board> void checkAll(
            Puzzle<B, ?> puzzle,
            List<Contestant> solvers,
            List<Stage<B>> plan,
            Consumer<String> progress,
            BiConsumer<Contestant, Report<B>> reports) {
        // Making the boards takes longer than checking a quick solution, so they are made once, as far as any solver
        // gets.
        List<Stage<B>> shared =
                solvers.size() > 1 ? plan.stream().map(Stage::remembered).toList() : plan;
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<Report<B>>> futures = solvers.stream()
                    .map(solver -> pool.submit(() -> check(puzzle, solver, shared, progress)))
                    .toList();
            for (int i = 0; i < solvers.size(); i++) {
                reports.accept(solvers.get(i), await(futures.get(i)));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Waits for a task, and throws what it threw. */
    public static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (ExecutionException | InterruptedException e) {
            Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
            throw new IllegalStateException(e);
        }
    }

    /** Holds a solver to the best answer on a plan's boards. */
    public <B extends Board> Report<B> check(
            Puzzle<B, ?> puzzle, Contestant solver, List<Stage<B>> plan, Consumer<String> progress) {
        Report<B> report;
        try (Runner<B> runner = roster.runner(puzzle, solver, Printer.LINE)) {
            report = Check.run(
                    new Subject<>(puzzle, solver.traits(), runner, true),
                    plan,
                    terms,
                    status -> progress.accept(solver.name() + ": " + status));
        }
        return report.withExpected(board -> answerOfAnother(puzzle, solver, board));
    }

    /** Returns the answer of the best built-in solver that takes the board, if it is quick to give one. */
    private <B extends Board> String answerOfAnother(Puzzle<B, ?> puzzle, Contestant solver, B board) {
        for (Contestant other : roster.lineup(puzzle).all()) {
            if (other.origin().builtIn()
                    && !other.equals(solver)
                    && other.traits().mayBeDefault()
                    && other.traits().unavailable() == null) {
                try (Runner<B> runner = roster.runner(puzzle, other, Printer.LINE)) {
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
}
