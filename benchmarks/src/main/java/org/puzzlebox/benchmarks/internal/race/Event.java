package org.puzzlebox.benchmarks.internal.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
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
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;

/**
 * A race that is yet to be run.
 *
 * @param workload the name of its boards, which no other event of its puzzle has
 * @param source where the boards come from, unless they are the user's own
 * @param askedFor whether the user named these boards, so that a solver has to try even those beyond its limits
 * @param passLimit the longest that one pass over the boards may take
 */
record Event<B extends Board>(
        Checker checker,
        SolverSelection selection,
        Puzzle<B, ?> puzzle,
        String workload,
        Optional<Workload<B>> source,
        Supplier<List<B>> boards,
        List<SolverInfo> field,
        boolean askedFor,
        Duration passLimit,
        RaceOptions options) {
    Row.Key key(SolverInfo solver) {
        return new Row.Key(puzzle.id().name(), workload, solver.name());
    }

    Race.Course course(List<B> made) {
        Hasher digest = Hashing.sha256().newHasher();
        made.forEach(board -> digest.putString(board.toLine(), UTF_8).putByte((byte) '\n'));
        return new Race.Course(
                puzzle.id().name(),
                workload,
                source.map(Workload::description).orElse("your boards"),
                made.size(),
                digest.hash().toString().substring(0, 16),
                source.map(Workload::size).orElse(OptionalInt.empty()),
                source.isPresent() ? OptionalLong.of(options.seed()) : OptionalLong.empty());
    }

    /** Returns a solver's row before anything is known of it. */
    Row row(SolverInfo solver) {
        Row.Entrant entrant = new Row.Entrant(
                solver.traits().name(),
                solver.source(),
                solver.traits().exact(),
                solver.isEarlier(),
                successor(solver),
                solver.traits().runsInJvm() ? "" : solver.traits().toolchain().description());
        return new Row(key(solver), entrant, Row.Status.TIMED, "", Row.Findings.NONE, Optional.empty());
    }

    /** Earlier builds are paired with today's solvers by name and in order. Renamed ones are paired in order alone. */
    private String successor(SolverInfo earlier) {
        List<SolverInfo> old =
                new ArrayList<>(field.stream().filter(SolverInfo::isEarlier).toList());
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
