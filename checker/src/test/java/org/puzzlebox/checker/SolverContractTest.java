package org.puzzlebox.checker;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Solver;

/** Shows that the contract fails for the solvers that it should. */
class SolverContractTest {
    private static SolverContract<Doubling.Count, Integer> contract(Supplier<Solver<Doubling.Count, Integer>> solver) {
        return new SolverContract<>() {
            @Override
            protected Solver<Doubling.Count, Integer> newSolver() {
                return solver.get();
            }
        };
    }

    @Test
    void aWrongAnswerIsShrunk() {
        var contract = contract(() -> new Doubling.Doubler(n -> n < 300 ? 2 * n : n, true));
        assertThatThrownBy(contract::satisfiesTheJudgeOnSeededBoards)
                .hasMessageContaining("fails on 300\n  expected  600");
    }

    @Test
    void anInexactSolverMayMissButNotCheat() {
        contract(() -> new Doubling.Doubler(n -> n, false)).givesTheKnownAnswers();
        assertThatThrownBy(contract(() -> new Doubling.Doubler(n -> 3 * n, false))::givesTheKnownAnswers)
                .hasMessageContaining("fails on 1");
    }

    @Test
    void anExceptionIsAFailureWithItsBoard() {
        assertThatThrownBy(
                        contract(() ->
                                new Doubling.Doubler(n -> n == 21 ? Math.negateExact(Integer.MIN_VALUE) : 2 * n, true))
                                ::givesTheKnownAnswers)
                .hasMessageContainingAll("fails on 21", "ArithmeticException");
    }

    @Test
    void stateCarriedBetweenBoardsIsCaught() {
        var contract = contract(() -> {
            AtomicInteger calls = new AtomicInteger();
            return new Doubling.Doubler(n -> 2 * n + calls.getAndIncrement(), true);
        });
        assertThatThrownBy(contract::carriesNothingFromBoardToBoard).isInstanceOf(AssertionError.class);
    }

    @Test
    void aBatchOutOfOrderIsCaught() {
        var contract = contract(() -> new Doubling.Doubler(n -> 2 * n, true) {
            @Override
            public List<Integer> solveAll(List<Doubling.Count> boards) {
                return Lists.reverse(super.solveAll(boards));
            }
        });
        assertThatThrownBy(contract::answersBatchesAsItAnswersSingleBoards).isInstanceOf(AssertionError.class);
    }

    @Test
    void aMissingServiceFileIsCaught() {
        assertThatThrownBy(contract(() -> new Doubling.Doubler(n -> 2 * n, true))::isFoundOnTheClasspath)
                .hasMessageContaining("META-INF/services");
    }
}
