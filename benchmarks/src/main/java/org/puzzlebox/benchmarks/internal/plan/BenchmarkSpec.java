package org.puzzlebox.benchmarks.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;
import org.puzzlebox.benchmarks.internal.stats.BoardSet;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Sweep;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.checker.internal.run.Traits;

/**
 * A race that is yet to be run.
 *
 * @param workload the name of its boards, which no other race of its puzzle has
 * @param source where the boards come from, unless they are the user's own
 * @param step its place in a sweep
 * @param field the solvers
 * @param askedFor whether the user named these boards, so that a solver has to try even those beyond its limits
 */
public record BenchmarkSpec<B extends Board>(
        Checker checker,
        SolverSelection selection,
        Puzzle<B, ?> puzzle,
        String workload,
        Optional<Workload<B>> source,
        Optional<Sweep.Step> step,
        Supplier<List<B>> boards,
        List<SolverInfo> field,
        boolean askedFor,
        RaceOptions options) {
    private static final Duration QUICK_PASS = Duration.ofMillis(600);
    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    /** The user's own boards get more time, since a figure for some of them is of less use. */
    private static final Duration INPUT_TIMEOUT = Duration.ofSeconds(30);

    /** Returns the longest that a solver may take for one board. */
    public Duration timeout() {
        return requireNonNullElse(options.timeout, source.isPresent() ? TIMEOUT : INPUT_TIMEOUT);
    }

    /** Returns the time for a pass over the boards. A solver that needs more is timed on as many as fit. */
    public Duration passTime() {
        return options.quick && options.timeout == null && source.isPresent() ? QUICK_PASS : timeout();
    }

    /** Returns whether another race is a step of the same sweep. */
    public boolean isInSweepWith(BenchmarkSpec<?> other) {
        return step.isPresent() && step.map(Sweep.Step::series).equals(other.step.map(Sweep.Step::series));
    }

    /** Returns what identifies a solver's row. */
    public Row.Key key(SolverInfo solver) {
        return new Row.Key(puzzle.id().name(), workload, solver.name());
    }

    /** Describes the boards, once they are made. */
    public BoardSet describe(List<B> made) {
        Hasher digest = Hashing.sha256().newHasher();
        made.forEach(board -> digest.putString(board.toLine(), UTF_8).putByte((byte) '\n'));
        return new BoardSet(
                puzzle.id().name(),
                workload,
                source.map(Workload::description).orElse("your boards"),
                made.size(),
                digest.hash().toString().substring(0, 16),
                source.map(Workload::size).orElse(OptionalInt.empty()),
                source.isPresent() ? OptionalLong.of(options.seed()) : OptionalLong.empty(),
                step);
    }

    /** Returns a solver's row before anything is known of it. */
    public Row row(SolverInfo solver) {
        Traits traits = solver.traits();
        return Row.of(
                key(solver),
                new Row.Entrant(
                        traits.name(),
                        solver.source(),
                        traits.exact(),
                        build(solver),
                        solver.isEarlier() ? successor(solver) : "",
                        traits.runsInJvm() ? "" : traits.toolchain().description()));
    }

    /** Returns which {@code --against} a solver came from, counted from 1; or 0 for one of today's. */
    private int build(SolverInfo solver) {
        Path place = Path.of(solver.isEarlier() ? solver.source() : "")
                .toAbsolutePath()
                .normalize();
        int index = Iterables.indexOf(
                options.against,
                build -> place.startsWith(build.toAbsolutePath().normalize()));
        return solver.isEarlier() ? Math.max(0, index) + 1 : 0;
    }

    /** An earlier build's solvers are paired with today's by name and in order. Renamed ones are paired in order alone. */
    private String successor(SolverInfo earlier) {
        List<SolverInfo> old = new ArrayList<>(
                field.stream().filter(solver -> build(solver) == build(earlier)).toList());
        List<SolverInfo> today = new ArrayList<>(
                field.stream().filter(solver -> !solver.isEarlier()).toList());
        today.sort(Comparator.comparing(solver -> !solver.wasAskedFor()));
        for (boolean byName : new boolean[] {true, false}) {
            for (SolverInfo each : List.copyOf(old)) {
                Optional<SolverInfo> match = today.stream()
                        .filter(solver -> byName
                                ? solver.traits().name().equals(each.traits().name())
                                : !solver.isBuiltIn())
                        .findFirst();
                if (match.isPresent() && each.equals(earlier)) {
                    return match.get().name();
                }
                match.ifPresent(solver -> {
                    today.remove(solver);
                    old.remove(each);
                });
            }
        }
        return "";
    }
}
