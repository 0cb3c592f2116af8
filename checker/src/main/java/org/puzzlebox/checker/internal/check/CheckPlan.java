package org.puzzlebox.checker.internal.check;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.search.EliteSearch;
import org.puzzlebox.checker.internal.search.MeasuredBoard;
import org.puzzlebox.checker.internal.search.RandomBoards;

/**
 * The boards of a check, in stages.
 *
 * @param total how many boards the solver is to answer, if that is known beforehand
 */
public record CheckPlan<B extends Board>(List<Stage<B>> stages, OptionalLong total) {
    private static final long ANY = Long.MAX_VALUE;

    /** A check draws so many random boards, and keeps those that fit in so many steps. */
    private static final int RANDOM_BOARDS = 10_000;

    private static final long RANDOM_STEPS = 80_000_000;

    /** The steps of the hard boards in a {@linkplain #fixed fixed} plan. */
    private static final long FIXED_STEPS = 100_000_000;

    /** The search that each check makes. It takes about a second. */
    public static final EliteSearch.Effort SEARCH =
            new EliteSearch.Effort(3000, 200_000_000, 1_000_000, 300, 20_000_000);

    /** Where steps are not counted, a workload's own count tells what is affordable. But a check wants so many boards. */
    private static final int LEAST = 100;

    /** How many boards are drawn for each that is wanted, since some repeat or are declined. */
    private static final long DRAWS = 10;

    /** More boards than this are made again for each solver, and not kept. */
    private static final int MOST_SHARED = 1 << 15;

    /** Returns the user's own boards: those whose prints are to be shown, and then the rest. */
    public static <B extends Board> CheckPlan<B> given(List<B> watched, List<B> boards, OptionalLong cases) {
        long until = Math.min(cases.orElse(ANY), (long) watched.size() + boards.size());
        return new CheckPlan<>(
                List.of(
                        new Stage<>("given", watched::stream, until, Stage.Kind.WATCHED),
                        new Stage<>("given", boards::stream, until, Stage.Kind.GIVEN)),
                OptionalLong.of(until));
    }

    /** Returns a short plan that no seed changes: the known boards, and those of the hard ones that are cheap. */
    public static <B extends Board> CheckPlan<B> fixed(Puzzle<B, ?> puzzle, OptionalLong cases) {
        return of(
                Stream.of(
                        known(puzzle, cases),
                        new Stage<>(
                                "hard",
                                () -> StepBudget.pick(puzzle, puzzle.hardBoards(), FIXED_STEPS),
                                cases.orElse(ANY),
                                Stage.Kind.HARD)),
                cases);
    }

    /**
     * Returns known, hard, small, searched and random boards.
     *
     * @param chosen the workload whose boards take the place of the last three kinds, if the user has named one
     * @param cases how many boards to try in all, if the user has said. Half of them or more are then random
     */
    public static <B extends Board> CheckPlan<B> standard(
            Puzzle<B, ?> puzzle, Optional<Workload<B>> chosen, OptionalLong cases, long seed) {
        long half = cases.orElse(ANY) / 2;
        List<Stage<B>> stages = new ArrayList<>();
        stages.add(known(puzzle, cases));
        stages.add(new Stage<>("hard", puzzle::hardBoards, half, Stage.Kind.HARD));
        if (chosen.isPresent()) {
            stages.add(drawn(chosen.get(), cases, seed, Stage.Kind.GIVEN));
        } else {
            stages.add(new Stage<>("small", puzzle::smallBoards, half, Stage.Kind.SMALL));
            stages.add(new Stage<>(
                    "searched",
                    () -> EliteSearch.run(puzzle, seed, SEARCH).stream().map(MeasuredBoard::board),
                    half,
                    Stage.Kind.HARD));
            stages.add(
                    new Stage<>("random", () -> affordable(puzzle, cases, seed), cases.orElse(ANY), Stage.Kind.RANDOM));
            stages.addAll(reserves(puzzle, cases, seed));
        }
        return of(stages.stream(), cases);
    }

    /** Returns so many random boards at any cost: from the usual workloads, or else from the first that has any for the solver. */
    public static <B extends Board> CheckPlan<B> random(Puzzle<B, ?> puzzle, long count, long seed) {
        OptionalLong cases = OptionalLong.of(count);
        Stage<B> usual = new Stage<>(
                "random",
                () -> RandomBoards.of(RandomBoards.usualWorkloads(puzzle), seed).limit(count * DRAWS),
                count,
                Stage.Kind.RANDOM);
        return of(Stream.concat(Stream.of(usual), reserves(puzzle, cases, seed).stream()), cases);
    }

    private static <B extends Board> CheckPlan<B> of(Stream<Stage<B>> stages, OptionalLong cases) {
        return new CheckPlan<>(
                stages.map(stage -> cases.orElse(0) <= MOST_SHARED ? stage.shared() : stage)
                        .toList(),
                cases);
    }

    private static <B extends Board> Stage<B> known(Puzzle<B, ?> puzzle, OptionalLong cases) {
        return new Stage<>(
                "known",
                () -> puzzle.examples().stream().map(Puzzle.Example::board),
                cases.orElse(ANY),
                Stage.Kind.HARD);
    }

    private static <B extends Board> Stream<B> affordable(Puzzle<B, ?> puzzle, OptionalLong cases, long seed) {
        List<Workload<B>> usual = RandomBoards.usualWorkloads(puzzle);
        Stream<B> boards = RandomBoards.of(usual, seed);
        if (cases.isPresent()) {
            return StepBudget.pickEach(
                    puzzle, boards.limit(LongMath.saturatedMultiply(cases.getAsLong(), DRAWS)), RANDOM_STEPS);
        } else if (puzzle.steps(usual.get(0).boards(seed).findFirst().orElseThrow(), 1) > 0) {
            return StepBudget.pick(puzzle, boards.limit(RANDOM_BOARDS), RANDOM_STEPS);
        }
        long count = Math.min(
                RANDOM_BOARDS,
                usual.stream()
                        .mapToLong(workload -> Math.max(LEAST, workload.count()))
                        .sum());
        return boards.limit(count * DRAWS).distinct().limit(count);
    }

    private static <B extends Board> List<Stage<B>> reserves(Puzzle<B, ?> puzzle, OptionalLong cases, long seed) {
        List<String> usual = Lists.transform(RandomBoards.usualWorkloads(puzzle), Workload::name);
        return puzzle.workloads().stream()
                .filter(workload -> !usual.contains(workload.name()))
                .map(workload -> drawn(workload, cases, seed, Stage.Kind.RESERVE))
                .toList();
    }

    /** Takes a quarter of the boards that a benchmark does, or all of a few. A small count means that they are large. */
    private static <B extends Board> Stage<B> drawn(
            Workload<B> workload, OptionalLong cases, long seed, Stage.Kind kind) {
        long count = cases.isPresent() && kind == Stage.Kind.GIVEN
                ? LongMath.saturatedMultiply(cases.getAsLong(), DRAWS)
                : Math.max(workload.count() / 4, Math.min(LEAST, workload.count()));
        return new Stage<>("random", () -> workload.boards(seed).limit(count), cases.orElse(ANY), kind);
    }
}
