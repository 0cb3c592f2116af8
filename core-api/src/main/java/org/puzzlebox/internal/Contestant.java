package org.puzzlebox.internal;

import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;

/**
 * A solver as discovery found it.
 *
 * @param question what its answers mean: the puzzle itself, or the puzzle's LeetCode form
 * @param name the solver's own name, with a number added where source plug-ins share one
 * @param shadowedBy the source of an earlier solver with the same name, if any
 */
public record Contestant<B extends Board, A>(
        Puzzle<B, ?> puzzle,
        Question<B, A> question,
        String name,
        Provider<Solver<B, A>> provider,
        Optional<String> shadowedBy) {

    /** Returns a new instance, for one thread. */
    public Solver<B, A> newSolver() {
        return provider.factory().get();
    }

    /** Returns whether the solver claims that its answers are the best. */
    public boolean isExact() {
        return provider.instance().isExact();
    }

    /** Returns whether the solver takes the board. */
    public boolean accepts(B board) {
        return provider.instance().accepts(board);
    }

    /** Returns whether this is a LeetCode solution, which gives only part of an answer. */
    public boolean isLeetCode() {
        return question instanceof LeetCodeProblem;
    }

    /** Returns whether it is fair to expect an answer to the board, when the user did not ask for that board. */
    public boolean promises(B board) {
        return SlowByDesign.isFairTo(provider.instance(), board)
                && (!(question instanceof LeetCodeProblem<B, A> problem) || problem.withinLimits(board));
    }

    /** Returns whether the solver can be chosen and run. */
    public boolean isReady() {
        return reason().isEmpty();
    }

    /** Says why the solver is not ready. */
    public Optional<String> reason() {
        try {
            return shadowedBy
                    .map(source -> "the one in " + source + " comes first")
                    .or(provider.instance()::unavailableReason);
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(e.toString());
        }
    }

    /** Returns the ready solver of a name, or throws {@link ChoiceException}. */
    public static <C extends Contestant<?, ?>> C named(List<C> all, String puzzle, String name) {
        for (C contestant : all) {
            if (contestant.name().equals(name) && contestant.shadowedBy().isEmpty()) {
                contestant.reason().ifPresent(reason -> {
                    throw new ChoiceException("Solver \"" + name + "\" is unavailable: " + reason + ".");
                });
                return contestant;
            }
        }
        throw ChoiceException.notOnClasspath(
                "solver \"" + name + "\" for " + puzzle, all.stream().map(Contestant::name));
    }

    /** Returns the solvers that may be the default for a board, in the order in which they are asked. */
    public static <C extends Contestant<?, ?>> List<C> defaults(List<C> all, String puzzle) {
        String chosen = System.getProperty("puzzlebox.solver." + puzzle);
        if (chosen != null) {
            return List.of(named(all, puzzle, chosen));
        }
        List<C> candidates = all.stream()
                .filter(each -> each.isExact() && !each.isLeetCode() && each.isReady())
                .toList();
        if (candidates.isEmpty()) {
            throw ChoiceException.notOnClasspath(
                    "exact solver for " + puzzle, all.stream().map(Contestant::name));
        }
        return candidates;
    }
}
