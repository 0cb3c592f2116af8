package org.puzzlebox.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.BoardPlan;
import org.puzzlebox.checker.internal.Deadline;
import org.puzzlebox.checker.internal.Failure;
import org.puzzlebox.checker.internal.Finding;
import org.puzzlebox.checker.internal.Referee;
import org.puzzlebox.checker.internal.Shrinker;
import org.puzzlebox.internal.SlowByDesign;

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
 * failure names the smallest failing board that can be found. The boards are seeded, so every run is the same.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class SolverContract<B extends Board, A> {
    private static final long SEED = 1;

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
        Solver<B, A> solver = newSolver();
        Puzzle<B, A> puzzle = puzzle();
        List<Puzzle.Example<B>> examples = puzzle.examples().stream()
                .filter(example -> SlowByDesign.isFairTo(solver, example.board()))
                .toList();
        assertPasses(examples.stream().map(Puzzle.Example::board).toList());
        if (solver.isExact()) {
            for (Puzzle.Example<B> example : examples) {
                assertEquals(example.answer(), puzzle.line(solver.solve(example.board())), example.board()::toLine);
            }
        }
    }

    @Test
    void satisfiesTheJudgeOnHardBoards() {
        assertPasses(take(puzzle().hardBoards()));
    }

    @Test
    void satisfiesTheJudgeOnSeededBoards() {
        assertPasses(seededBoards());
    }

    @Test
    void answersBatchesAsItAnswersSingleBoards() {
        List<B> boards = mixedBoards();
        Solver<B, A> solver = newSolver();
        List<String> singly = lines(boards.stream().map(solver::solve).toList());
        for (int size : new int[] {0, 1, Math.min(17, boards.size()), boards.size()}) {
            assertEquals(singly.subList(0, size), lines(solver.solveAll(boards.subList(0, size))));
        }
    }

    @Test
    void carriesNothingFromBoardToBoard() {
        List<B> boards = mixedBoards();
        List<A> fresh = boards.stream().map(board -> newSolver().solve(board)).toList();
        Solver<B, A> used = newSolver();
        // The answers are kept until the end, which also exposes one that shares the solver's scratch memory.
        List<A> backwards = Lists.reverse(boards).stream().map(used::solve).toList();
        assertEquals(lines(fresh), lines(Lists.reverse(backwards)));
    }

    private void assertPasses(List<B> boards) {
        Solver<B, A> solver = newSolver();
        Puzzle<B, A> puzzle = puzzle();
        Referee<B, A> referee = new Referee<>(puzzle, solver);
        Function<B, Finding> trial = board -> {
            try {
                return referee.assess(board, solver.solve(board));
            } catch (RuntimeException | StackOverflowError e) {
                return Finding.crash(e);
            }
        };
        for (B board : boards) {
            Finding finding = trial.apply(board);
            if (finding.fails(solver.isExact())) {
                Failure<B> small = new Shrinker<>(puzzle, each -> SlowByDesign.isFairTo(solver, each), trial)
                        .shrink(new Failure<>(board, finding), Deadline.after(Duration.ofSeconds(10)));
                fail(solver.name() + " fails on " + small.board().toLine() + "\n"
                        + small.finding().describe());
            }
        }
    }

    private List<B> seededBoards() {
        List<B> boards = BoardPlan.usualWorkloads(puzzle()).stream()
                .flatMap(workload -> take(workload.boards(SEED).limit(20L * boardCount())).stream())
                .toList();
        assertFalse(boards.isEmpty(), "The solver accepts no board of the default workload");
        return boards;
    }

    private List<B> mixedBoards() {
        return Stream.concat(take(puzzle().hardBoards()).stream(), seededBoards().stream())
                .toList();
    }

    private List<B> take(Stream<B> boards) {
        Solver<B, A> solver = newSolver();
        return boards.filter(board -> SlowByDesign.isFairTo(solver, board))
                .limit(boardCount())
                .toList();
    }

    private List<String> lines(List<A> answers) {
        return answers.stream().map(puzzle()::line).toList();
    }

    private Puzzle<B, A> puzzle() {
        return catalog().puzzle(newSolver().puzzle());
    }

    private Catalog catalog() {
        return Catalog.load(getClass().getClassLoader());
    }
}
