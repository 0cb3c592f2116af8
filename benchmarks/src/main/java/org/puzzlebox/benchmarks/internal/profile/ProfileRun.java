package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.internal.text.Plural;

/**
 * The profiles of some solvers on one set of boards.
 *
 * @param origin says where the boards came from
 * @param profiles at least one
 * @param reference the times of the built-in solver that a solver is compared with if it is profiled alone
 */
public record ProfileRun<B extends Board>(
        Puzzle<B, ?> puzzle, String origin, List<Profile<B>> profiles, Optional<SolverTimes<B>> reference) {
    /** Returns the times of every solver, and the reference's last. */
    public List<SolverTimes<B>> times() {
        return Stream.concat(profiles.stream().map(Profile::times), reference.stream())
                .toList();
    }

    /** Compares the first solver with each other one that has a board in common with it. */
    public List<BoardComparison<B>> comparisons() {
        List<SolverTimes<B>> times = times();
        return times.stream()
                .skip(1)
                .map(other -> BoardComparison.of(times.get(0), other))
                .filter(comparison -> !comparison.pairs().isEmpty())
                .toList();
    }

    /** Names the solvers, the puzzle and the boards. */
    public String title() {
        long boards = profiles.stream()
                .flatMap(profile -> profile.times().samples().stream().map(Sample::board))
                .distinct()
                .count();
        return String.join(", ", Lists.transform(profiles, Profile::solver)) + " on " + puzzle.id() + ", "
                + Plural.of(boards, "board") + " of " + origin;
    }
}
