package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.CheckVerdict;
import org.puzzlebox.checker.internal.check.Failure;
import org.puzzlebox.cli.LocalCheck;
import org.puzzlebox.cli.solutions.RightZuma;

/**
 * Shows how strong a default {@code check} is: it catches each of these faults, and passes what they were put into. All
 * the solutions are compiled at once and checked in this JVM.
 */
class FlawedSolutionsTest {
    private static final ImmutableMap<String, String> RIGHT = ImmutableMap.of(
            "zuma", "RightZuma", "candy-crush", "RightCandy", "sudoku-valid", "RightValid", "sudoku", "RightSudoku");

    /** The puzzle, the fault, some text of the right solution, and what takes its place. */
    private static final String FLAWS = """
            zuma ~ never splits a pair ~ || splits) ~ )
            zuma ~ splits only on the first move ~ || splits) ~ || splits && moves == 1)
            zuma ~ forgets the hand ~ played + " " + rest ~ played
            zuma ~ ignores colours not in the first row ~ || splits) ~ || splits && board.indexOf(ball) >= 0)
            zuma ~ ignores colours not in the row ~ || splits) ~ || splits && row.indexOf(ball) >= 0)
            zuma ~ cuts cascades short ~ depth < 99 ~ depth < 4
            zuma ~ removes at most five runs ~ depth < 99 ~ depth < 5
            zuma ~ removes only runs of three ~ end - start >= 3 ~ end - start == 3
            zuma ~ never plays a fifth ball ~ moves <= hand.length() ~ moves <= Math.min(4, hand.length())
            zuma ~ remembers earlier boards ~ private final Set ~ private static final Set
            zuma ~ has room for 17 balls ~ if (seen.add( ~ if (played.length() <= 17 && seen.add(
            zuma ~ never plays past place 14 ~ at < row.length(); at++ ~ at < Math.min(15, row.length()); at++
            candy-crush ~ plays at most 12 rounds ~ round < 9999 ~ round < 12
            candy-crush ~ plays at most 100 rounds ~ round < 9999 ~ round < 100
            candy-crush ~ plays a round for each line ~ round < 9999 ~ round < rows + columns
            candy-crush ~ assumes a square ~ board[0].length ~ Math.min(rows, board[0].length)
            candy-crush ~ compares bytes ~ a == b && ~ (byte) a == (byte) b &&
            candy-crush ~ compares boxed numbers ~ (int a, int b, int c) ~ (Integer a, Integer b, Integer c)
            candy-crush ~ takes 2000 for a marker ~ a != 0 ~ a % 2000 != 0
            candy-crush ~ misses runs that end in row 50 ~ r + 2 < rows ~ r + 2 < Math.min(49, rows)
            candy-crush ~ skips cells that are marked ~ if (r + 2 < rows ~ if (!marked[r][c] && r + 2 < rows
            candy-crush ~ lets a candy fall at most 47 cells ~ [floor--][column] ~ [Math.min(floor--, r + 47)][column]
            sudoku-valid ~ mixes up boxes ~ r / 3 * 3 + ~ r / 3 * 2 +
            sudoku-valid ~ skips the last cell ~ cell < 81 ~ cell < 80
            sudoku-valid ~ keeps digits in a byte ~ |= bit ~ |= bit & 0xFF
            sudoku-valid ~ forgets one cell's box ~ |= bit ~ |= cell == 42 && unit >= 18 ? 0 : bit
            sudoku-valid ~ misses one 9 in one box ~ & bit) != 0 ~ & bit) != 0 && (cell < 80 || unit < 18 || bit < 256)
            sudoku-valid ~ trusts the boxes of a full grid ~ & bit) != 0 ~ & bit) != 0 && (unit < 18 || \
            java.util.Arrays.deepToString(board).contains("."))
            sudoku ~ ignores boxes ~ taken |= board ~ taken |= false && board
            sudoku ~ gives up early ~ 9_000_000_000L ~ 200_000
            sudoku ~ leaves the last cell ~ cell == 81 ~ cell == 80
            sudoku ~ fills a copy ~ fill(board, 0) ~ \
            fill(java.util.Arrays.stream(board).map(char[]::clone).toArray(char[][]::new), 0)
            sudoku ~ has room for 63 blanks ~ fill(board, 0) ~ \
            java.util.Arrays.deepToString(board).chars().filter(c -> c == '.').count() < 64 && fill(board, 0)
            """;

    private static final Map<String, Checks<?>> CHECKS = new HashMap<>();
    private static URLClassLoader classes;

    private record Flaw(String puzzle, String fault, String right, String wrong) {
        String className() {
            return "Flawed" + flaws().indexOf(this);
        }

        @Override
        public String toString() {
            return puzzle + " " + fault;
        }
    }

    /** A puzzle with its default plan, whose boards are made once. */
    private record Checks<B extends Board>(Puzzle<B, ?> puzzle, CheckPlan<B> plan) {
        static <B extends Board> Checks<B> of(Puzzle<B, ?> puzzle, OptionalLong cases) {
            return new Checks<>(puzzle, CheckPlan.standard(puzzle, Optional.empty(), cases, 1));
        }

        CheckReport<B> run(Class<?> solution) {
            return run(puzzle.leetCode().orElseThrow(), solution);
        }

        private <A> CheckReport<B> run(LeetCodeProblem<B, A> problem, Class<?> solution) {
            return LocalCheck.run(puzzle, plan, problem, () -> new MethodSolver<>(problem, solution));
        }
    }

    private record MethodSolver<B extends Board, A>(LeetCodeProblem<B, A> problem, Class<?> solution)
            implements Solver<B, A> {
        @Override
        public PuzzleId<B, A> puzzle() {
            return problem.id();
        }

        @Override
        public String name() {
            return solution.getSimpleName();
        }

        @Override
        public A solve(B board) {
            Object[] arguments = problem.arguments(board);
            try {
                Method method = solution.getMethod(
                        problem.methodName(), problem.methodType().parameterArray());
                return problem.answer(
                        arguments, method.invoke(solution.getConstructor().newInstance(), arguments));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(name(), e);
            }
        }
    }

    static List<Flaw> flaws() {
        return FLAWS.lines()
                .map(line -> Splitter.on(" ~ ").splitToList(line))
                .map(parts -> new Flaw(parts.get(0), parts.get(1), parts.get(2), parts.get(3)))
                .toList();
    }

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        List<String> files = new ArrayList<>();
        for (Flaw flaw : flaws()) {
            String name = RIGHT.get(flaw.puzzle());
            String source = Sources.right(name);
            assertThat(source).containsOnlyOnce(flaw.right());
            files.add(flaw.className() + ".java");
            files.add(source.replace(flaw.right(), flaw.wrong()).replace(name, flaw.className()));
        }
        Path jar = Sources.jar(folder.resolve("flawed.jar"), folder.toString(), files.toArray(String[]::new));
        classes = new URLClassLoader(new URL[] {jar.toUri().toURL()}, FlawedSolutionsTest.class.getClassLoader());
    }

    @AfterAll
    static void close() throws IOException {
        CHECKS.clear();
        classes.close();
    }

    private static Class<?> solution(String name) throws ClassNotFoundException {
        return classes.loadClass(RightZuma.class.getPackageName() + "." + name);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("flaws")
    void isCaught(Flaw flaw) throws ClassNotFoundException {
        CheckReport<?> report = CHECKS.computeIfAbsent(
                        flaw.puzzle(), name -> Checks.of(LocalCheck.puzzle(name), OptionalLong.empty()))
                .run(solution(flaw.className()));
        assertThat(report.verdict()).as(flaw.fault()).isEqualTo(CheckVerdict.WRONG);
        Failure<?> failure = report.failure().orElseThrow();
        assertThat(failure.actual()).isNotEqualTo(failure.expected());
    }

    @ParameterizedTest
    @ValueSource(strings = {"zuma", "candy-crush", "sudoku-valid", "sudoku"})
    void aRightOnePasses(String puzzle) throws ClassNotFoundException {
        CheckReport<?> report =
                Checks.of(LocalCheck.puzzle(puzzle), OptionalLong.of(400)).run(solution(RIGHT.get(puzzle)));
        assertThat(report.verdict()).isEqualTo(CheckVerdict.PASS);
        assertThat(report.cases()).isEqualTo(400);
    }
}
