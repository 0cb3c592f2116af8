package org.puzzlebox.checker;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Board;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;

/** Shows that the contract fails for the solvers that it should, with a puzzle that asks for a number's double. */
class SolverContractTest {
    private static final PuzzleId<Count, Integer> ID = new PuzzleId<>("double", Count.class, Integer.class);

    record Count(int value) implements Board {
        @Override
        public String toLine() {
            return Integer.toString(value);
        }
    }

    @AutoService(Puzzle.class)
    @SuppressWarnings("rawtypes")
    public static final class Doubling implements Puzzle<Count, Integer> {
        @Override
        public PuzzleId<Count, Integer> id() {
            return ID;
        }

        @Override
        public String description() {
            return "twice the number";
        }

        @Override
        public Count parse(String line) {
            return new Count(Integer.parseInt(line));
        }

        @Override
        public List<Workload<Count>> workloads() {
            return List.of(Workload.of("default", "below 1000", 10, random -> new Count(random.nextInt(1000))));
        }

        @Override
        public String line(Integer answer) {
            return answer.toString();
        }

        @Override
        public Map<String, Object> json(Count board, Integer answer) {
            return Map.of();
        }

        @Override
        public Judge<Count, Integer> judge(Solver<Count, Integer> solver) {
            return (board, answer) -> answer == 2 * board.value()
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(line(2 * board.value()), "", answer < 2 * board.value());
        }

        @Override
        public List<Example<Count>> examples() {
            return List.of(new Example<>(new Count(21), "42"));
        }

        @Override
        public Stream<Count> smaller(Count board) {
            return IntStream.range(0, board.value()).mapToObj(Count::new);
        }
    }

    private static class Doubler implements Solver<Count, Integer> {
        private final IntUnaryOperator function;
        private final boolean exact;

        Doubler(IntUnaryOperator function, boolean exact) {
            this.function = function;
            this.exact = exact;
        }

        @Override
        public PuzzleId<Count, Integer> puzzle() {
            return ID;
        }

        @Override
        public String name() {
            return "doubler";
        }

        @Override
        public boolean isExact() {
            return exact;
        }

        @Override
        public Integer solve(Count board) {
            return function.applyAsInt(board.value());
        }
    }

    private static SolverContract<Count, Integer> contract(Supplier<Solver<Count, Integer>> solver) {
        return new SolverContract<>() {
            @Override
            protected Solver<Count, Integer> newSolver() {
                return solver.get();
            }
        };
    }

    @Test
    void aWrongAnswerIsShrunk() {
        var contract = contract(() -> new Doubler(n -> n < 300 ? 2 * n : n, true));
        assertThatThrownBy(contract::satisfiesTheJudgeOnSeededBoards)
                .hasMessageContaining("fails on 300\n  expected  600");
    }

    @Test
    void anInexactSolverMayMissButNotCheat() {
        contract(() -> new Doubler(n -> n, false)).givesTheKnownAnswers();
        assertThatThrownBy(contract(() -> new Doubler(n -> 3 * n, false))::givesTheKnownAnswers)
                .hasMessageContaining("fails on 1");
    }

    @Test
    void anExceptionIsAFailureWithItsBoard() {
        assertThatThrownBy(
                        contract(() -> new Doubler(n -> n == 21 ? Math.negateExact(Integer.MIN_VALUE) : 2 * n, true))
                                ::givesTheKnownAnswers)
                .hasMessageContainingAll("fails on 21", "ArithmeticException");
    }

    @Test
    void stateCarriedBetweenBoardsIsCaught() {
        var contract = contract(() -> {
            AtomicInteger calls = new AtomicInteger();
            return new Doubler(n -> 2 * n + calls.getAndIncrement(), true);
        });
        assertThatThrownBy(contract::carriesNothingFromBoardToBoard).isInstanceOf(AssertionError.class);
    }

    @Test
    void aBatchOutOfOrderIsCaught() {
        var contract = contract(() -> new Doubler(n -> 2 * n, true) {
            @Override
            public List<Integer> solveAll(List<Count> boards) {
                return Lists.reverse(super.solveAll(boards));
            }
        });
        assertThatThrownBy(contract::answersBatchesAsItAnswersSingleBoards).isInstanceOf(AssertionError.class);
    }

    @Test
    void aMissingServiceFileIsCaught() {
        assertThatThrownBy(contract(() -> new Doubler(n -> 2 * n, true))::isFoundOnTheClasspath)
                .hasMessageContaining("META-INF/services");
    }
}
