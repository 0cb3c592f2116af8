package org.puzzlebox.checker.internal.check;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.Judge;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.process.HandClock;
import org.puzzlebox.checker.internal.run.AnswerForm;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.LocalRunner;
import org.puzzlebox.checker.internal.run.Toolchain;
import org.puzzlebox.checker.internal.run.Traits;

/** Checks solvers of a puzzle that asks for a number's double, under a clock that the solvers move. */
class CheckTest {
    private final HandClock clock = new HandClock();
    private final List<Integer> asked = new CopyOnWriteArrayList<>();

    private CheckReport<Doubling.Count> check(Doubling puzzle, Duration budget, IntUnaryOperator function) {
        return check(puzzle, CheckPlan.standard(puzzle, Optional.empty(), OptionalLong.empty(), 1), budget, function);
    }

    private CheckReport<Doubling.Count> check(
            Doubling puzzle, CheckPlan<Doubling.Count> plan, Duration budget, IntUnaryOperator function) {
        asked.clear();
        IntUnaryOperator noting = n -> {
            asked.add(n);
            return function.applyAsInt(n);
        };
        Traits traits = Traits.withoutBatches(new Doubling.Doubler(noting, true));
        try (var runner = new LocalRunner<>(
                "doubler", puzzle, () -> new Doubling.Doubler(noting, true), AnswerFormatter.LINE, () -> clock)) {
            return Check.run(
                    new SolverUnderTest<>(puzzle, traits, runner, true),
                    plan,
                    new CheckLimits(CheckLimits.TIMEOUT, budget),
                    clock,
                    status -> {});
        }
    }

    private IntUnaryOperator slowed(IntUnaryOperator function) {
        return n -> {
            clock.spend(Duration.ofMillis(900));
            clock.waitForCore(Duration.ofSeconds(20));
            return function.applyAsInt(n);
        };
    }

    @Test
    void aSlowSolverOnABusyMachineGetsTheSameDistinctBoards() {
        CheckReport<?> quick = check(new Doubling(), Duration.ofDays(1), n -> 2 * n);
        List<Integer> boards = List.copyOf(asked);
        assertThat(quick.verdict()).isEqualTo(CheckVerdict.PASS);
        assertThat(boards).hasSize(101).doesNotHaveDuplicates().startsWith(21);
        assertThat(check(new Doubling(), Duration.ofDays(1), slowed(n -> 2 * n)))
                .isEqualTo(quick);
        // A group that takes too long is given again, a board at a time.
        assertThat(asked.stream().distinct()).containsExactlyElementsOf(boards);
    }

    @Test
    void aFaultThatTheBudgetDoesNotReachIsNoPass() {
        check(new Doubling(), Duration.ofDays(1), n -> 2 * n);
        int last = Iterables.getLast(asked);
        CheckReport<?> report = check(new Doubling(), Duration.ofMinutes(2), slowed(n -> n == last ? 0 : 2 * n));
        assertThat(report.verdict()).isEqualTo(CheckVerdict.INCOMPLETE);
        assertThat(report.cases()).isBetween(1L, 6L);
        assertThat(report.note()).contains("120s", "random boards", "--budget");
        assertThat(check(new Doubling(), Duration.ofDays(1), slowed(n -> n == last ? 0 : 2 * n))
                        .verdict())
                .isEqualTo(CheckVerdict.WRONG);
    }

    @Test
    void aTimeoutCountsOnlyIfItComesAgainAndUnderTheFullLimit() {
        IntUnaryOperator loops = n -> {
            clock.stall(Duration.ofSeconds(11));
            return 0;
        };
        assertThat(check(new Doubling(), Duration.ofDays(1), n -> asked.size() == 1 ? loops.applyAsInt(n) : 2 * n)
                        .verdict())
                .isEqualTo(CheckVerdict.PASS);
        assertThat(check(new Doubling(), Duration.ofDays(1), loops).verdict()).isEqualTo(CheckVerdict.TIMEOUT);
        assertThat(check(new Doubling(), Duration.ofSeconds(5), loops).verdict())
                .isEqualTo(CheckVerdict.INCOMPLETE);
    }

    @ParameterizedTest
    @CsvSource({"declines, no independent judge", "stalls, raise --timeout", "throws, the judge failed"})
    void oneAnswerThatIsNotJudgedMakesACheckIncomplete(String how, String note) {
        Doubling puzzle = new Doubling() {
            @Override
            public Judge<Count, Integer> judge(Solver<Count, Integer> solver) {
                return (board, answer) -> {
                    if (board.value() == 21 && !how.equals("declines")) {
                        if (how.equals("stalls")) {
                            clock.stall(Duration.ofMinutes(1));
                        }
                        throw new ArithmeticException();
                    }
                    return board.value() == 21 ? new Verdict.Unchecked() : Verdict.RIGHT;
                };
            }
        };
        CheckReport<?> report = check(puzzle, Duration.ofDays(1), n -> 2 * n);
        assertThat(report.verdict()).isEqualTo(CheckVerdict.INCOMPLETE);
        assertThat(report.coverage().unchecked()).isEqualTo(1);
        assertThat(report.note()).contains("\"21\"", note);
    }

    @Test
    void noSolverIsBlamedBeyondTheLimitsOfItsQuestion() {
        Doubling puzzle = new Doubling() {
            @Override
            public boolean withinLimits(Count board) {
                return board.value() < 500;
            }
        };
        IntUnaryOperator small = n -> n < 600 ? 2 * n : 0;
        assertThat(check(puzzle, Duration.ofDays(1), small).verdict()).isEqualTo(CheckVerdict.PASS);
        List<Doubling.Count> own =
                Stream.of(1, 550, 700, 800).map(Doubling.Count::new).toList();
        CheckReport<?> report =
                check(puzzle, CheckPlan.given(List.of(), own, OptionalLong.empty()), Duration.ofDays(1), small);
        assertThat(List.of(report.verdict(), report.cases())).containsExactly(CheckVerdict.PASS, 2L);
        assertThat(report.note()).contains("2 boards beyond");
        assertThat(check(
                                puzzle,
                                CheckPlan.given(List.of(), own.subList(2, 4), OptionalLong.empty()),
                                Duration.ofDays(1),
                                small)
                        .verdict())
                .isEqualTo(CheckVerdict.ERROR);
    }

    @Test
    void randomBoardsComeFromAWorkloadOfAnyNameIfTheUsualOnesHaveNone() {
        Doubling puzzle = new Doubling() {
            @Override
            public boolean withinLimits(Count board) {
                return board.value() >= 1000;
            }

            @Override
            public List<Workload<Count>> workloads() {
                return List.of(
                        super.workloads().get(0),
                        Workload.of("large", "", 50, random -> new Count(1000 + random.nextInt(1_000_000))));
            }
        };
        assertThat(check(puzzle, Duration.ofDays(1), n -> 2 * n).cases()).isEqualTo(50);
    }

    /** Only a search gets from the random numbers, which are below 1000, to one with many binary ones. */
    private static final class Measured extends Doubling {
        @Override
        public Map<String, Integer> measures(Count board) {
            return ImmutableMap.of("ones", Integer.bitCount(board.value()), "odd", board.value() % 2);
        }

        @Override
        public Optional<Count> mutate(Count board, Random random) {
            return Optional.of(new Count(board.value() ^ (1 << random.nextInt(29))));
        }

        @Override
        public boolean withinLimits(Count board) {
            return Integer.bitCount(board.value()) <= 27;
        }

        @Override
        public Stream<Count> smaller(Count board) {
            return Stream.empty();
        }
    }

    @Test
    void theSearchReachesEachValueOfAMeasureWithinTheLimitsAndAPassSaysHowFar() {
        for (int ones : new int[] {0, 19, 27}) {
            assertThat(check(new Measured(), Duration.ofDays(1), n -> Integer.bitCount(n) == ones ? -1 : 2 * n)
                            .verdict())
                    .isEqualTo(CheckVerdict.WRONG);
        }
        CheckReport<?> report = check(new Measured(), Duration.ofDays(1), n -> Integer.bitCount(n) > 27 ? -1 : 2 * n);
        assertThat(report.verdict()).isEqualTo(CheckVerdict.PASS);
        assertThat(report.coverage().extent()).isEqualTo("up to 27 ones and 1 odd");
        List<Integer> boards = List.copyOf(asked);
        check(new Measured(), Duration.ofDays(1), n -> 2 * n);
        assertThat(asked).isEqualTo(boards);
    }

    private static int recurse(int n) {
        return n < 5 ? 2 * n : 1 + recurse(n + 1);
    }

    @Test
    void whatASolverThrowsIsACrashWithItsShrunkBoard() {
        ImmutableMap<String, IntUnaryOperator> solvers =
                ImmutableMap.of("StackOverflowError", CheckTest::recurse, "oops", n -> {
                    checkState(n < 5, "oops");
                    return 2 * n;
                });
        solvers.forEach((cause, solver) -> {
            CheckReport<Doubling.Count> report = check(new Doubling(), Duration.ofDays(1), solver);
            assertThat(report.verdict()).isEqualTo(CheckVerdict.CRASH);
            assertThat(report.failure().orElseThrow().actual()).contains(cause);
            assertThat(report.failure().orElseThrow().board().value()).isEqualTo(5);
        });
    }

    @Test
    void everySmallBoardIsTried() {
        Doubling puzzle = new Doubling() {
            @Override
            public Stream<Count> smallBoards() {
                return IntStream.range(0, 3000).mapToObj(Count::new);
            }
        };
        check(puzzle, Duration.ofDays(1), n -> 2 * n);
        assertThat(asked).hasSize(3000).doesNotHaveDuplicates();
    }

    @Test
    void randomBoardsThatTakeATextbookMethodLongAreLeftOut() {
        Doubling puzzle = new Doubling() {
            @Override
            public long steps(Count board, long most) {
                return board.value() < 900 ? 1 : Long.MAX_VALUE;
            }
        };
        check(puzzle, Duration.ofDays(1), n -> 2 * n);
        assertThat(asked).hasSizeGreaterThan(890).allMatch(n -> n < 900);
    }

    /** Checks a program, which starts afresh for each call and needs some time for that. */
    private CheckReport<Doubling.Count> checkProgram(Duration start, int answersBeforeALeakShows) {
        Doubling puzzle = new Doubling();
        Supplier<Solver<Doubling.Count, Integer>> program = () ->
                new Doubling.Doubler(
                        n -> {
                            clock.spend(start);
                            return 2 * n;
                        },
                        true) {
                    @Override
                    public List<Integer> solveAll(List<Doubling.Count> boards) {
                        clock.spend(start);
                        return IntStream.range(0, boards.size())
                                .mapToObj(i -> i < answersBeforeALeakShows
                                        ? 2 * boards.get(i).value()
                                        : -1)
                                .toList();
                    }
                };
        Traits traits = new Traits("double", "program", true, 0, AnswerForm.LINE, Toolchain.JAVA, false, null);
        try (var runner = new LocalRunner<>("program", puzzle, program, AnswerFormatter.LINE, () -> clock)) {
            return Check.run(
                    new SolverUnderTest<>(puzzle, traits, runner, true),
                    CheckPlan.standard(puzzle, Optional.empty(), OptionalLong.of(500), 1),
                    new CheckLimits(CheckLimits.TIMEOUT, CheckLimits.BUDGET),
                    clock,
                    status -> {});
        }
    }

    @Test
    void theTimeThatAProgramTakesToStartChangesNoVerdict() {
        Duration slowly = Duration.ofSeconds(2);
        assertThat(checkProgram(slowly, Integer.MAX_VALUE).verdict()).isEqualTo(CheckVerdict.PASS);
        CheckReport<?> leaky = checkProgram(Duration.ZERO, 100);
        assertThat(leaky.verdict()).isEqualTo(CheckVerdict.WRONG);
        assertThat(leaky.alone()).isFalse();
        assertThat(checkProgram(slowly, 100)).isEqualTo(leaky);
    }

    @Test
    void declinedBoardsAreCountedAndProgressHasATotal() {
        Doubling puzzle = new Doubling();
        Doubling.Doubler shy = new Doubling.Doubler(n -> 2 * n, true) {
            @Override
            public boolean accepts(Doubling.Count board) {
                return board.value() < 10;
            }
        };
        List<Doubling.Count> boards =
                IntStream.range(0, 40).mapToObj(Doubling.Count::new).toList();
        List<String> progress = new ArrayList<>();
        try (var runner = new LocalRunner<>("shy", puzzle, () -> shy, AnswerFormatter.LINE, () -> clock)) {
            CheckReport<?> report = Check.run(
                    new SolverUnderTest<>(puzzle, Traits.withoutBatches(shy), runner, true),
                    CheckPlan.given(List.of(), boards, OptionalLong.empty()),
                    new CheckLimits(CheckLimits.TIMEOUT, CheckLimits.BUDGET),
                    clock,
                    progress::add);
            assertThat(report.coverage()).isEqualTo(new Coverage(10, 0, 30, Map.of()));
            assertThat(report.note()).contains("30 boards that it declined");
        }
        assertThat(progress).first().isEqualTo("10 of 40 boards, now given ones");
    }
}
