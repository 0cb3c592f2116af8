package org.puzzlebox.benchmarks.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Judgement;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.search.EliteSearch;

/** Climbs a made-up landscape, on a runner that reports times and takes none. */
class ProfilerTest {
    private static final String HIDDEN = "RYBGWWRBYGGRWBYR";

    private int calls;

    private static int matches(Board board) {
        String row = board.toLine().replaceFirst(" .*", "");
        return (int) IntStream.range(0, Math.min(row.length(), HIDDEN.length()))
                .filter(i -> row.charAt(i) == HIDDEN.charAt(i))
                .count();
    }

    private <B extends Board> BoardTimer<B> timer(ToLongFunction<B> nanos) {
        Runner<B> runner = new Runner<>() {
            @Override
            @SuppressWarnings("unchecked")
            public <R> SolverTask.Result<R> run(SolverTask<R> task, List<B> boards, Duration limit) {
                calls += boards.size();
                return new SolverTask.Done<>(
                        (R) boards.stream().mapToLong(nanos).toArray());
            }

            @Override
            public Batch solve(List<B> boards, Call call, Limits limits) {
                throw new UnsupportedOperationException();
            }

            @Override
            public List<Judgement> judge(Duration limit) {
                throw new UnsupportedOperationException();
            }

            @Override
            public void restart() {}

            @Override
            public void close() {}
        };
        return new BoardTimer<>(runner, Duration.ofSeconds(10), true);
    }

    private <B extends Board> int climb(Puzzle<B, ?> puzzle) {
        Iterator<B> fresh = puzzle.workloads().get(0).boards(1).iterator();
        Predicate<B> allowed = puzzle.leetCode().orElseThrow()::withinLimits;
        Sample<B> worst = new WorstBoardSearch<>(
                        new EliteSearch<>(puzzle, allowed, fresh, 16),
                        timer(board -> 20_000L << matches(board)),
                        () -> calls > 4000,
                        each -> {})
                .from(new Sample<>(fresh.next(), 1, "", false));
        assertThat(worst.board()).matches(allowed);
        return matches(worst.board());
    }

    private <B extends Board> void assertNoPauseIsBlamed(Puzzle<B, ?> puzzle) {
        List<B> boards = puzzle.workloads().get(0).boards(1).limit(200).toList();
        BoardTimer<B> timer = timer(board -> board.equals(boards.get(77)) ? 900 : calls < 100 ? 5000 : 10);
        List<Sample<B>> samples = BoardTimes.of(timer, boards, () -> false, answered -> {}, Duration.ofHours(1));
        assertThat(samples.get(0)).isEqualTo(new Sample<>(boards.get(77), 900, "", false));
        assertThat(new SolverTimes<>("x", samples).summary()).containsExactly(14L, 10L, 10L, 900L);
    }

    private static Puzzle<?, ?> zuma() {
        return Catalog.load().puzzles().stream()
                .filter(puzzle -> puzzle.id().name().equals("zuma"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void findsAHiddenRowWithinThePromisedLimits() {
        assertThat(climb(zuma())).isGreaterThanOrEqualTo(15);
    }

    @Test
    void aPauseIsBlamedOnNoBoard() {
        assertNoPauseIsBlamed(zuma());
    }
}
