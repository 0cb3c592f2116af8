package org.puzzlebox.checker.internal;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.Contestant;

/** The boards of a check, in stages. */
public final class BoardPlan {
    private static final int RANDOM_BOARDS = 10_000;
    private static final Duration HARD_TIME = Duration.ofSeconds(9);
    private static final Duration TOTAL_TIME = Duration.ofSeconds(13);

    private BoardPlan() {}

    /**
     * Boards of one kind.
     *
     * @param totalLimit the stage ends when the whole check has tried so many boards
     * @param deadline the stage also ends then
     */
    public record Stage<B extends Board>(String name, Iterator<B> boards, long totalLimit, Deadline deadline) {}

    /** Returns one stage that tries all the given boards. */
    public static <B extends Board> List<Stage<B>> of(Iterator<B> boards, long cases) {
        return List.of(new Stage<>("given", boards, cases, Deadline.never()));
    }

    /**
     * Returns known, hard and random boards that are fair to the solver. The clock starts now.
     *
     * @param cases how many boards to try in all; without it, as many as fit in a default run's time
     */
    public static <B extends Board> List<Stage<B>> standard(
            Contestant<B, ?> solver, Optional<Workload<B>> chosen, OptionalLong cases, long seed) {
        Puzzle<B, ?> puzzle = solver.puzzle();
        long total = cases.orElse(Long.MAX_VALUE);
        Deadline hardEnd = cases.isPresent() ? Deadline.never() : Deadline.after(HARD_TIME);
        Deadline end = cases.isPresent() ? Deadline.never() : Deadline.after(TOTAL_TIME);
        Stream<B> known = puzzle.examples().stream().map(Puzzle.Example::board);
        List<Workload<B>> workloads = chosen.map(List::of)
                .orElseGet(() -> usualWorkloads(puzzle).stream()
                        .filter(workload ->
                                !solver.isLeetCode() || workload.name().equals("leetcode"))
                        .toList());
        Predicate<B> fair = chosen.isPresent() ? solver::accepts : solver::promises;
        Stream<B> random = inTurn(workloads, seed)
                .limit(cases.isPresent() ? 10 * Math.min(total, Long.MAX_VALUE / 10) : RANDOM_BOARDS)
                .filter(fair);
        return List.of(
                new Stage<>("known", known.filter(solver::promises).iterator(), total, hardEnd),
                new Stage<>("hard", puzzle.hardBoards().filter(solver::promises).iterator(), total / 2, hardEnd),
                new Stage<>("random", random.iterator(), total, end));
    }

    /** Returns the workloads that any solver of the puzzle should manage. */
    public static <B extends Board> List<Workload<B>> usualWorkloads(Puzzle<B, ?> puzzle) {
        return puzzle.workloads().stream()
                .filter(workload -> Set.of("default", "leetcode").contains(workload.name()))
                .toList();
    }

    private static <B extends Board> Stream<B> inTurn(List<Workload<B>> workloads, long seed) {
        List<Iterator<B>> sources =
                workloads.stream().map(each -> each.boards(seed).iterator()).toList();
        return Streams.stream(Iterators.cycle(sources)).map(Iterator::next);
    }
}
