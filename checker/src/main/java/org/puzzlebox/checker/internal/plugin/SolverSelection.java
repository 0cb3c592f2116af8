package org.puzzlebox.checker.internal.plugin;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.discovery.Preference;
import org.puzzlebox.internal.discovery.Ranking;

/**
 * Decides which solvers a command runs. Each method throws {@link UsageException} for a name that fits none.
 *
 * @param names what {@code --solver} says; may be empty
 */
public record SolverSelection(SolverRegistry registry, List<String> names) {
    /** The default solver, and why it is that. */
    public record Default(SolverInfo solver, String why) {}

    /** Returns all of a puzzle's solvers, whether they can run or not, the highest priority first. */
    public List<SolverInfo> all(Puzzle<?, ?> puzzle) {
        return registry.ranking(puzzle).all();
    }

    /** Returns the solver that is offered a board first when none is named. */
    public Default defaultOf(Puzzle<?, ?> puzzle) {
        Optional<Preference> preference =
                registry.plugins().loaders().preference(puzzle.id().name());
        List<SolverInfo> ranked = registry.ranking(puzzle).defaults(preference);
        int priority = ranked.get(0).priority();
        boolean tied = ranked.size() > 1 && ranked.get(1).priority() == priority;
        return new Default(
                ranked.get(0),
                preference
                        .map(choice -> "chosen by " + choice.place())
                        .orElse("the highest priority, " + priority + (tied ? ", and first on the classpath" : "")));
    }

    /** Returns the built-in solvers whose answers can stand as the right ones, the best first. */
    public List<SolverInfo> exactBuiltIns(Puzzle<?, ?> puzzle) {
        return runnable(puzzle)
                .filter(solver -> solver.isBuiltIn() && solver.mayBeDefault())
                .toList();
    }

    /** Returns the solvers that {@code solve} offers a board to, in order. */
    public List<SolverInfo> toSolve(Puzzle<?, ?> puzzle) {
        if (!names.isEmpty()) {
            return named(puzzle);
        }
        Optional<Preference> preference =
                registry.plugins().loaders().preference(puzzle.id().name());
        // A LeetCode solution is never the default, but whoever gives one means it.
        Ranking<SolverInfo> ranking = registry.ranking(puzzle);
        if (preference.isEmpty() || !preference.get().exclusive()) {
            for (SolverInfo solver : ranking.all()) {
                if (isRunnable(solver) && !solver.traits().givesWholeAnswers() && solver.wasAskedFor()) {
                    return List.of(solver);
                }
            }
        }
        return ranking.defaults(preference);
    }

    /** Returns the plug-ins that were given; or else those that are there; or else every exact solver. */
    public List<SolverInfo> toCheck(Puzzle<?, ?> puzzle) {
        if (!names.isEmpty()) {
            return named(puzzle);
        }
        List<SolverInfo> added = runnable(puzzle).filter(this::isSubject).toList();
        // Checking the built-in solvers in place of a plug-in would look like a pass.
        return !added.isEmpty() || anyGiven()
                ? added
                : runnable(puzzle).filter(solver -> solver.traits().exact()).toList();
    }

    /** Returns the plug-ins, as for a check; or else the solver that {@code solve} would give a board to. */
    public <B extends Board> List<SolverInfo> toProfile(Puzzle<B, ?> puzzle, B board) {
        if (!names.isEmpty() || anyGiven() || runnable(puzzle).anyMatch(this::isSubject)) {
            return toCheck(puzzle);
        }
        List<SolverInfo> defaults = toSolve(puzzle);
        return List.of(firstToTake(defaults.stream(), board).orElse(defaults.get(0)));
    }

    /** Returns the best exact built-in solver that takes a board. */
    public <B extends Board> Optional<SolverInfo> bestBuiltIn(Puzzle<B, ?> puzzle, B board) {
        return firstToTake(exactBuiltIns(puzzle).stream(), board);
    }

    /** Takes built-in solvers, so it can ask them here. */
    @SuppressWarnings("unchecked") // They are solvers of this puzzle.
    private <B extends Board> Optional<SolverInfo> firstToTake(Stream<SolverInfo> solvers, B board) {
        return solvers.filter(solver -> ((Solver<B, ?>) registry.plugins()
                                .loaders()
                                .factory(solver.origin())
                                .get())
                        .accepts(board))
                .findFirst();
    }

    /** Returns the solvers of one of the puzzles of a benchmark: all, or with {@code --against} the two builds. */
    public List<SolverInfo> toRace(Puzzle<?, ?> puzzle, List<Puzzle<?, ?>> among) {
        List<SolverInfo> all = among.stream()
                .flatMap(each -> registry.ranking(each).all().stream())
                .toList();
        String where = among.size() == 1 ? puzzle.id().name() : "these puzzles";
        // Among several puzzles, a name need only exist in one.
        Set<String> wanted = names.stream()
                .map(name -> new Ranking<>(where, all).named(name).name())
                .collect(toSet());
        Set<String> rebuilt = runnable(puzzle)
                .filter(SolverInfo::isEarlier)
                .map(SolverSelection::laterName)
                .collect(toSet());
        boolean duel = registry.plugins().has(Plugin.Role.EARLIER);
        return registry.ranking(puzzle).all().stream()
                .filter(solver -> solver.traits().unavailable() == null)
                .filter(solver -> wanted.contains(solver.name())
                        || (names.isEmpty()
                                ? isRunnable(solver)
                                        && (!duel || solver.wasAskedFor() || rebuilt.contains(solver.name()))
                                : solver.isEarlier() && wanted.contains(laterName(solver))))
                .toList();
    }

    private static String laterName(SolverInfo earlier) {
        return earlier.name().replace(SolverNames.EARLIER, "");
    }

    /** Returns whether a plug-in was given as a folder. */
    public boolean hasFolder() {
        return registry.plugins().has(Plugin.Role.IN_FOLDER);
    }

    /** Returns the solvers that were found and did not load. */
    public List<LoadFailure> unloaded() {
        return registry.failures();
    }

    /** Returns whether it is an error if this solver does not get to run. */
    public boolean isExpected(SolverInfo solver) {
        return !names.isEmpty() || !solver.isBuiltIn();
    }

    /**
     * Returns the plug-ins that a check or race of these puzzles is about, but that can't take part. A jar with no
     * solver at all is taken for a library, as long as something else is there to use it.
     */
    public List<LoadFailure> missing(List<Puzzle<?, ?>> puzzles) {
        PluginSet plugins = registry.plugins();
        List<LoadFailure> absent = Stream.concat(plugins.failures().stream(), registry.failures().stream())
                .filter(failure -> failure.askedFor() || (!anyGiven() && names.isEmpty()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!names.isEmpty()) {
            return absent;
        }
        List<SolverInfo> present = puzzles.stream()
                .flatMap(puzzle -> registry.ranking(puzzle).all().stream())
                .toList();
        for (SolverInfo solver : present) {
            if (solver.wasAskedFor() && solver.traits().unavailable() != null) {
                absent.add(new LoadFailure(
                        solver.source(),
                        solver.origin().role(),
                        "Solver \"" + solver.name() + "\" is unavailable: "
                                + solver.traits().unavailable() + "."));
            }
        }
        boolean nothingElse = absent.isEmpty() && present.stream().noneMatch(SolverInfo::wasAskedFor);
        for (Plugin plugin : plugins.all()) {
            List<String> solved = registry.puzzlesOf(plugin.source());
            boolean idle = Stream.concat(
                            present.stream().map(solver -> solver.source()),
                            absent.stream().map(LoadFailure::source))
                    .noneMatch(plugin.source()::equals);
            if (idle
                    && plugin.role() != Plugin.Role.AMBIENT
                    && (nothingElse || (plugin.role() == Plugin.Role.NAMED && !solved.isEmpty()))) {
                absent.add(new LoadFailure(
                        plugin.source(),
                        plugin.role(),
                        plugin.source() + " has no solver"
                                + (puzzles.size() == 1
                                        ? " for " + puzzles.get(0).id()
                                        : " for these puzzles")
                                + (solved.isEmpty() ? "." : ", only for " + String.join(", ", solved) + ".")));
            }
        }
        return absent;
    }

    /** Returns the failures of the other plug-ins, which are only worth a warning. */
    public List<LoadFailure> otherFailures(List<LoadFailure> missing) {
        return Stream.concat(registry.plugins().failures().stream(), registry.failures().stream())
                .filter(failure -> !missing.contains(failure))
                .toList();
    }

    /** Returns whether nothing is left of some plug-in that was given. */
    public boolean lostAPlugin() {
        for (LoadFailure failure : registry.plugins().failures()) {
            if (failure.askedFor()) {
                return true;
            }
        }
        for (LoadFailure failure : registry.failures()) {
            if (failure.askedFor() && registry.puzzlesOf(failure.source()).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<SolverInfo> named(Puzzle<?, ?> puzzle) {
        return names.stream().distinct().map(registry.ranking(puzzle)::named).toList();
    }

    private Stream<SolverInfo> runnable(Puzzle<?, ?> puzzle) {
        return registry.ranking(puzzle).all().stream().filter(SolverSelection::isRunnable);
    }

    /** A plug-in whose name is taken still takes part, under a longer one. */
    private static boolean isRunnable(SolverInfo solver) {
        return solver.isBuiltIn()
                ? solver.whyNotReady().isEmpty()
                : solver.traits().unavailable() == null;
    }

    private boolean isSubject(SolverInfo solver) {
        return anyGiven() ? solver.wasAskedFor() : !solver.isBuiltIn();
    }

    private boolean anyGiven() {
        return registry.plugins().has(Plugin.Role.NAMED, Plugin.Role.IN_FOLDER);
    }
}
