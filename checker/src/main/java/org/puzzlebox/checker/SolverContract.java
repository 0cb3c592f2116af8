package org.puzzlebox.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.check.Check;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.CheckVerdict;
import org.puzzlebox.checker.internal.check.SolverUnderTest;
import org.puzzlebox.checker.internal.check.Stage;
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.LocalRunner;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.Traits;

/**
 * The JUnit tests that every solver must pass. Extend this class and give it the solver:
 *
 * <pre>{@code
 * class MySolverTest extends SolverContract<ZumaBoard, Outcome> {
 *     protected Solver<ZumaBoard, Outcome> newSolver() {
 *         return new MySolver();
 *     }
 * }
 * }</pre>
 *
 * <p>An exact solver must give right answers, and an inexact one legal answers. Moves and solutions are replayed. A
 * failure names the smallest failing board that can be found. The boards are seeded, so every run is the same. A
 * test passes only if all its boards were answered and judged, and each may take two minutes of the solver's own time.
 */
public abstract class SolverContract<B extends Board, A> {
    private static final long SEED = 1;
    private static final Limits LIMITS = Limits.of(CheckLimits.BUDGET, true);

    /** For subclasses. */
    protected SolverContract() {}

    /** Returns a new instance of the solver under test. */
    protected abstract Solver<B, A> newSolver();

    /** Returns how many boards each test takes from each source. */
    protected int boardCount() {
        return 150;
    }

    @BeforeEach
    void needsASolverThatCanRunHere() {
        Optional<String> reason = newSolver().unavailableReason();
        assumeTrue(reason.isEmpty(), reason::get);
    }

    @Test
    void isFoundOnTheClasspath() {
        Solver<B, A> solver = newSolver();
        assertTrue(
                catalog().solvers(solver.puzzle()).stream().anyMatch(found -> found.getClass() == solver.getClass()),
                () -> solver.getClass().getName() + " is not in META-INF/services/" + Solver.class.getName());
    }

    @Test
    void givesTheKnownAnswers() {
        List<Puzzle.Example<B>> examples = puzzle().examples();
        List<B> boards = examples.stream().map(Puzzle.Example::board).toList();
        assertPassesIfTaken(stage("known", boards::stream, boards.size()));
        if (newSolver().isExact()) {
            List<String> answers = answers(boards, Runner.Call.SOLVE);
            for (int i = 0; i < boards.size(); i++) {
                if (takes(newSolver(), boards.get(i))) {
                    assertEquals(examples.get(i).answer(), answers.get(i), boards.get(i)::toLine);
                }
            }
        }
    }

    @Test
    void satisfiesTheJudgeOnHardBoards() {
        assertPassesIfTaken(hard());
    }

    @Test
    void satisfiesTheJudgeOnSmallBoards() {
        assertPassesIfTaken(stage("small", puzzle()::smallBoards, boardCount()));
    }

    @Test
    void satisfiesTheJudgeOnSeededBoards() {
        assertPassed(check(seeded()));
    }

    @Test
    void answersBatchesAsItAnswersSingleBoards() {
        List<B> boards = mixedBoards();
        List<String> singly = answers(boards, Runner.Call.SOLVE);
        for (int size : new int[] {Math.min(1, boards.size()), Math.min(17, boards.size()), boards.size()}) {
            assertEquals(singly.subList(0, size), answers(boards.subList(0, size), Runner.Call.SOLVE_ALL));
        }
        assertEquals(List.of(), newSolver().solveAll(List.of()));
    }

    @Test
    void carriesNothingFromBoardToBoard() {
        List<B> boards = mixedBoards();
        List<String> fresh = new ArrayList<>();
        try (Runner<B> runner = runner(puzzle())) {
            for (B board : boards) {
                runner.restart();
                fresh.addAll(answers(runner, List.of(board), Runner.Call.SOLVE));
            }
        }
        // A batch's answers are kept until its end, which also exposes one that shares the solver's scratch memory.
        assertEquals(fresh, Lists.reverse(answers(Lists.reverse(boards), Runner.Call.SOLVE)));
    }

    /** A puzzle need not have known or hard boards, and a solver need not take them. */
    private void assertPassesIfTaken(Stage<B> stage) {
        CheckReport<B> report = check(new CheckPlan<>(List.of(stage), OptionalLong.of(stage.until())));
        if (report.verdict() != CheckVerdict.ERROR) {
            assertPassed(report);
        }
    }

    private void assertPassed(CheckReport<B> report) {
        assertTrue(
                report.verdict() == CheckVerdict.PASS,
                () -> newSolver().name()
                        + report.failure()
                                .map(failure -> " fails on " + failure.board().toLine() + "\n" + failure.describe())
                                .orElse(": " + report.verdict() + ". " + report.note()));
    }

    private CheckReport<B> check(CheckPlan<B> plan) {
        Puzzle<B, A> puzzle = puzzle();
        Solver<B, A> solver = newSolver();
        // Batches have a test of their own.
        Traits traits = Traits.withoutBatches(solver);
        try (Runner<B> runner = runner(puzzle)) {
            CheckLimits terms = new CheckLimits(CheckLimits.BUDGET, Duration.ofDays(1));
            SolverUnderTest<B> subject = new SolverUnderTest<>(puzzle, traits, runner, solver.isExact());
            return Check.run(subject, plan, terms, Clock.get(), status -> {});
        }
    }

    private Stage<B> hard() {
        return stage("hard", puzzle()::hardBoards, boardCount());
    }

    private CheckPlan<B> seeded() {
        return CheckPlan.random(puzzle(), 2L * boardCount(), SEED);
    }

    private Stage<B> stage(String name, Supplier<Stream<B>> boards, int quota) {
        return new Stage<>(name, boards, quota, Stage.Kind.SMALL);
    }

    private List<B> mixedBoards() {
        Solver<B, A> solver = newSolver();
        return Stream.of(hard(), seeded().stages().get(0))
                .flatMap(stage -> stage.boards()
                        .get()
                        .filter(board -> takes(solver, board))
                        .limit(stage.until()))
                .toList();
    }

    private boolean takes(Solver<B, A> solver, B board) {
        return solver.accepts(board) && solver.isQuickOn(board);
    }

    private List<String> answers(List<B> boards, Runner.Call call) {
        try (Runner<B> runner = runner(puzzle())) {
            return answers(runner, boards, call);
        }
    }

    /** Returns each answer on one line, and nothing for a board that is declined. */
    private List<String> answers(Runner<B> runner, List<B> boards, Runner.Call call) {
        Batch batch = runner.solve(boards, call, LIMITS);
        assertEquals(Optional.empty(), batch.mishap());
        return batch.attempts().stream()
                .map(attempt -> attempt instanceof Attempt.Answered answer ? answer.text() : "")
                .toList();
    }

    private Runner<B> runner(Puzzle<B, A> puzzle) {
        return new LocalRunner<>(newSolver().name(), puzzle, this::newSolver, AnswerFormatter.LINE, Clock::get);
    }

    private Puzzle<B, A> puzzle() {
        return catalog().puzzle(newSolver().puzzle());
    }

    private Catalog catalog() {
        return Catalog.load(getClass().getClassLoader());
    }
}
