package org.puzzlebox.checker.internal.check;

import java.time.Duration;
import java.util.List;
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
