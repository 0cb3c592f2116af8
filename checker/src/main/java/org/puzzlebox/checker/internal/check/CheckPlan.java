package org.puzzlebox.checker.internal.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;

/** The boards of a check, in stages. */
public record CheckPlan<B extends Board>(List<Stage<B>> stages) {
    private static final long ANY = Long.MAX_VALUE;

    /** The workloads that any solver of a puzzle should manage. */
    private static final ImmutableSet<String> USUAL = ImmutableSet.of("default", "leetcode");

    /** A check takes this share of the boards that a benchmark takes, but no fewer than so many. */
    private static final int SHARE = 4;

    private static final int LEAST = 100;

    /** How many boards are drawn for each that is wanted, since some repeat or are declined. */
    private static final long DRAWS = 10;

    /** Returns a plan for several solvers. Making boards takes longer than a quick check, so each is made only once. */
    public CheckPlan<B> shared() {
        return new CheckPlan<>(stages.stream().map(Stage::remembered).toList());
    }

    /** Returns the user's own boards: those whose prints are to be shown, and then the rest. */
    public static <B extends Board> CheckPlan<B> given(List<B> watched, List<B> boards, OptionalLong cases) {
        return new CheckPlan<>(List.of(
                new Stage<>("given", watched::stream, ANY, cases.orElse(ANY), Stage.Kind.WATCHED),
                new Stage<>("given", boards::stream, ANY, cases.orElse(ANY), Stage.Kind.GIVEN)));
    }

    /** Returns the known and the hard boards, which no seed changes. */
    public static <B extends Board> CheckPlan<B> fixed(Puzzle<B, ?> puzzle, OptionalLong cases) {
        long total = cases.orElse(ANY);
        return new CheckPlan<>(List.of(
                new Stage<>(
                        "known",
                        () -> puzzle.examples().stream().map(Puzzle.Example::board),
                        ANY,
                        total,
                        Stage.Kind.FIXED),
                new Stage<>("hard", puzzle::hardBoards, ANY, total / 2, Stage.Kind.FIXED)));
    }

    /**
     * Returns known, hard and random boards.
     *
     * @param chosen where the random boards come from, if the user has said
     * @param cases how many boards to try in all, if the user has said
     */
    public static <B extends Board> CheckPlan<B> standard(
            Puzzle<B, ?> puzzle, Optional<Workload<B>> chosen, OptionalLong cases, long seed) {
        List<Stage<B>> plan = new ArrayList<>(fixed(puzzle, cases).stages);
        plan.addAll(chosen.map(workload -> List.of(random(List.of(workload), cases, seed, Stage.Kind.GIVEN)))
                .orElseGet(() -> random(puzzle, cases, seed)));
        return new CheckPlan<>(plan);
    }

    /** Returns random boards: from the usual workloads, or else from the first that has any for the solver. */
    public static <B extends Board> List<Stage<B>> random(Puzzle<B, ?> puzzle, OptionalLong cases, long seed) {
        Map<Boolean, List<Workload<B>>> workloads = puzzle.workloads().stream()
                .collect(Collectors.partitioningBy(workload -> USUAL.contains(workload.name())));
        return Stream.concat(
                        Stream.of(random(requireNonNull(workloads.get(true)), cases, seed, Stage.Kind.RANDOM)),
                        requireNonNull(workloads.get(false)).stream()
                                .map(other -> random(List.of(other), cases, seed, Stage.Kind.RESERVE)))
                .toList();
    }

    private static <B extends Board> Stage<B> random(
            List<Workload<B>> workloads, OptionalLong cases, long seed, Stage.Kind kind) {
        long quota = cases.orElse(
                workloads.stream().mapToLong(workload -> share(workload, kind)).sum());
        long draws = kind == Stage.Kind.RESERVE
                ? Math.min(quota, workloads.get(0).count())
                : LongMath.saturatedMultiply(quota, DRAWS);
        Supplier<Stream<B>> inTurn = () -> Streams.stream(Iterators.cycle(workloads.stream()
                        .map(each -> each.boards(seed).iterator())
                        .toList()))
                .map(Iterator::next)
                .limit(draws);
        return new Stage<>("random", inTurn, quota, cases.orElse(ANY), kind);
    }

    /** Outside the usual workloads, a small count means that the boards are large. */
    private static long share(Workload<?> workload, Stage.Kind kind) {
        return Math.max(
                workload.count() / SHARE, kind == Stage.Kind.RANDOM ? LEAST : Math.min(LEAST, workload.count()));
    }
}
