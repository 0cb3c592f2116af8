package org.puzzlebox.zuma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Catalog;
import org.puzzlebox.Judge;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.zuma.internal.ZumaPuzzle;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.puzzlebox.zuma.internal.solve.PlainSolver;
import org.puzzlebox.zuma.internal.solve.WholeRunsSolver;

class ZumaTest {
    @Test
    void splittingAPairCanBeTheOnlyWay() {
        assertThat(Zuma.solve("RRWWRRBBRR", "WB").steps()).isEqualTo(2);
        assertThat(new WholeRunsSolver()
                        .solve(new ZumaBoard("RRWWRRBBRR", "WB"))
                        .steps())
                .isEqualTo(-1);
    }

    @Test
    void aWholeGroupMayHaveToBePlayedOnlyToKeepAPairApart() {
        assertThat(Zuma.solve("RYYRRYYR", "YYYYY").steps()).isEqualTo(5);
    }

    @Test
    void aRowIsSettledFromTheLeft() {
        // The three Bs go first, which leaves two behind. From the right, all five would have met.
        assertThat(Zuma.play(new ZumaBoard("BBBRRRBB", "W"), new Move('W', 0))).isEqualTo(new ZumaBoard("WBB", ""));
    }

    @Test
    void illegalMovesAndBallsAreRefused() {
        ZumaBoard board = new ZumaBoard("RR", "R");
        assertThatThrownBy(() -> Zuma.play(board, new Move('B', 0))).hasMessage("the hand has no B left");
        assertThatThrownBy(() -> Zuma.play(board, new Move('R', 3))).hasMessage("the row has no place 3");
        assertThatThrownBy(() -> Zuma.solve("R?", "R"))
                .hasMessage("ball 2 of the row is \"?\", but colours are A to Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "memoized", "whole-runs", "bounded"})
    void everySolverStopsWhenInterrupted(String name) {
        ZumaBoard board = Puzzles.workload(new ZumaPuzzle(), "planted-50")
                .boards(1)
                .findFirst()
                .orElseThrow();
        Solver<ZumaBoard, Outcome> solver = Catalog.load().solver(Zuma.ID, name);
        int steps = Zuma.solve(board.row(), board.hand()).steps();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> solver.solve(board)).isInstanceOfSatisfying(ZumaInterruptedException.class, e -> {
                assertThat(e.atLeast()).isBetween(1, steps);
                assertThat(e.json()).containsOnlyKeys("moves", "atLeast");
            });
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void theJudgeReplaysMoves() {
        Judge<ZumaBoard, Outcome> judge = new ZumaPuzzle().judge(new PlainSolver());
        ZumaBoard board = new ZumaBoard("RRWWRRBBRR", "WB");
        assertThat(judge.verdict(board, new Outcome.Cleared(List.of(new Move('B', 1), new Move('W', 3)))))
                .isEqualTo(Verdict.RIGHT);
        assertThat(judge.verdict(board, new Outcome.Cleared(List.of(new Move('B', 0), new Move('W', 3)))))
                .isInstanceOfSatisfying(
                        Verdict.Wrong.class, wrong -> assertThat(wrong.legal()).isFalse());
    }

    @Test
    void boundedIsJudgedOnEveryBoardWithinLeetCodesLimits() {
        BoundedSolver bounded = new BoundedSolver();
        Judge<ZumaBoard, Outcome> judge = new ZumaPuzzle().judge(bounded);
        assertThat(Puzzles.workload(new ZumaPuzzle(), "leetcode").boards(1).limit(60))
                .allMatch(board -> judge.verdict(board, bounded.solve(board)).equals(Verdict.RIGHT));
    }

    @Test
    void aTraceMarksThePlayedBallAndWhatVanishes() {
        Outcome outcome = new Outcome.Cleared(List.of(new Move('W', 2)));
        assertThat(new ZumaPuzzle()
                        .trace(new ZumaBoard("RRWWR", "W"), outcome, Style.PLAIN)
                        .map(step -> step.text().get()))
                .containsExactly("1. W at 2    RR[wWW]R\n             [RRR]\n             (empty)");
    }
}
