package org.puzzlebox.checker.internal.run;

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
import org.puzzlebox.checker.internal.load.LoadFault;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Lineup;
import org.puzzlebox.internal.discovery.Preference;

/**
 * Decides which solvers a command runs. Each method throws {@link ChoiceException} for a name that fits none.
 *
 * @param names what {@code --solver} says; may be empty
 */
public record Selection(Roster roster, List<String> names) {
    /** Returns the solvers that {@code solve} offers a board to, in order. */
    public List<Contestant> toSolve(Puzzle<?, ?> puzzle) {
        if (!names.isEmpty()) {
            return named(puzzle);
        }
        Optional<Preference> preference =
                roster.plugins().loaders().preference(puzzle.id().name());
        // A LeetCode solution is never the default, but whoever gives one means it.
        Lineup lineup = roster.lineup(puzzle);
        if (preference.isEmpty() || !preference.get().exclusive()) {
            for (Contestant solver : lineup.all()) {
                if (isRunnable(solver) && !solver.traits().whole() && askedFor(solver)) {
                    return List.of(solver);
                }
            }
        }
        return lineup.defaults(preference);
    }

    /** Returns the plug-ins that were given; or else those that are there; or else every exact solver. */
    public List<Contestant> toCheck(Puzzle<?, ?> puzzle) {
        if (!names.isEmpty()) {
            return named(puzzle);
        }
        List<Contestant> added = runnable(puzzle).filter(this::isSubject).toList();
        // Checking the built-in solvers in place of a plug-in would look like a pass.
        return !added.isEmpty() || anyGiven()
                ? added
                : runnable(puzzle).filter(solver -> solver.traits().exact()).toList();
    }

    /** Returns the plug-ins, as for a check; or else the solver that {@code solve} would give a board to. */
    public <B extends Board> List<Contestant> toProfile(Puzzle<B, ?> puzzle, B board) {
        if (!names.isEmpty() || anyGiven() || runnable(puzzle).anyMatch(this::isSubject)) {
            return toCheck(puzzle);
        }
        List<Contestant> defaults = toSolve(puzzle);
        return List.of(firstToTake(defaults.stream(), board).orElse(defaults.get(0)));
    }

    /** Returns the best exact built-in solver that takes a board. */
    public <B extends Board> Optional<Contestant> bestBuiltIn(Puzzle<B, ?> puzzle, B board) {
        return firstToTake(
                runnable(puzzle)
                        .filter(solver ->
                                solver.origin().builtIn() && solver.traits().mayBeDefault()),
                board);
    }

    /** Takes built-in solvers, so it can ask them here. */
    @SuppressWarnings("unchecked") // They are solvers of this puzzle.
    private <B extends Board> Optional<Contestant> firstToTake(Stream<Contestant> solvers, B board) {
        return solvers.filter(solver -> ((Solver<B, ?>) roster.plugins()
                                .loaders()
                                .factory(solver.origin())
                                .get())
                        .accepts(board))
                .findFirst();
    }

    /** Returns the solvers of one of the puzzles of a benchmark: all, or with {@code --against} the two builds. */
    public List<Contestant> toRace(Puzzle<?, ?> puzzle, List<Puzzle<?, ?>> among) {
        List<Contestant> all = among.stream()
                .flatMap(each -> roster.lineup(each).all().stream())
                .toList();
        String where = among.size() == 1 ? puzzle.id().name() : "these puzzles";
        // Among several puzzles, a name need only exist in one.
        Set<String> wanted = names.stream()
                .map(name -> Lineup.named(all, where, name).name())
                .collect(toSet());
        Set<String> rebuilt = runnable(puzzle)
                .filter(this::isEarlier)
                .map(solver -> solver.traits().name())
                .collect(toSet());
        boolean duel = roster.plugins().has(Plugin.Role.EARLIER);
        return roster.lineup(puzzle).all().stream()
                .filter(solver -> solver.traits().unavailable() == null)
                .filter(solver -> wanted.contains(solver.name())
                        || (names.isEmpty()
                                ? isRunnable(solver) && (!duel || askedFor(solver) || rebuilt.contains(solver.name()))
                                : isEarlier(solver)
                                        && wanted.contains(solver.traits().name())))
                .toList();
    }

    /** Returns whether a solver came from {@code --against}. */
    public boolean isEarlier(Contestant solver) {
        return roster.plugins().role(solver.origin()) == Plugin.Role.EARLIER;
    }

    /** Returns whether it is an error if this solver does not get to run. */
    public boolean isExpected(Contestant solver) {
        return !names.isEmpty() || !solver.origin().builtIn();
    }

    /**
     * Returns the plug-ins that a check or race of these puzzles is about, but that can't take part. A jar with no
     * solver at all is taken for a library, as long as something else is there to use it.
     */
    public List<LoadFault> absentees(List<Puzzle<?, ?>> puzzles) {
        Plugins plugins = roster.plugins();
        List<LoadFault> absent = Stream.concat(plugins.faults().stream(), roster.faults().stream())
                .filter(fault -> fault.askedFor() || (!anyGiven() && names.isEmpty()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!names.isEmpty()) {
            return absent;
        }
        List<Contestant> present = puzzles.stream()
                .flatMap(puzzle -> roster.lineup(puzzle).all().stream())
                .toList();
        for (Contestant solver : present) {
            if (askedFor(solver) && solver.traits().unavailable() != null) {
                absent.add(new LoadFault(
                        solver.origin().source(),
                        plugins.role(solver.origin()),
                        "Solver \"" + solver.name() + "\" is unavailable: "
                                + solver.traits().unavailable() + "."));
            }
        }
        boolean nothingElse = absent.isEmpty() && present.stream().noneMatch(this::askedFor);
        for (Plugin plugin : plugins.all()) {
            Set<String> solved = roster.puzzlesOf(plugin.source());
            boolean idle = Stream.concat(
                            present.stream().map(solver -> solver.origin().source()),
                            absent.stream().map(LoadFault::source))
                    .noneMatch(plugin.source()::equals);
            if (idle
                    && plugin.role() != Plugin.Role.AMBIENT
                    && (nothingElse || (plugin.role() == Plugin.Role.NAMED && !solved.isEmpty()))) {
                absent.add(new LoadFault(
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

    /** Returns the faults of the other plug-ins, which are only worth a warning. */
    public List<LoadFault> bystanders(List<LoadFault> absentees) {
        return Stream.concat(roster.plugins().faults().stream(), roster.faults().stream())
                .filter(fault -> !absentees.contains(fault))
                .toList();
    }

    /** Returns whether its faults leave nothing of some plug-in that was given. */
    public boolean lostAPlugin() {
        for (LoadFault fault : roster.faults()) {
            if (fault.askedFor() && roster.puzzlesOf(fault.source()).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<Contestant> named(Puzzle<?, ?> puzzle) {
        return names.stream().distinct().map(roster.lineup(puzzle)::named).toList();
    }

    private Stream<Contestant> runnable(Puzzle<?, ?> puzzle) {
        return roster.lineup(puzzle).all().stream().filter(Selection::isRunnable);
    }

    /** A plug-in whose name is taken still takes part, under its numbered name. */
    private static boolean isRunnable(Contestant solver) {
        return solver.origin().builtIn() ? solver.isReady() : solver.traits().unavailable() == null;
    }

    private boolean isSubject(Contestant solver) {
        return anyGiven() ? askedFor(solver) : !solver.origin().builtIn();
    }

    /** Returns whether a solver came from a plug-in that the command line gives. */
    public boolean askedFor(Contestant solver) {
        return roster.plugins().role(solver.origin()) != Plugin.Role.AMBIENT;
    }

    private boolean anyGiven() {
        return roster.plugins().has(Plugin.Role.NAMED, Plugin.Role.IN_FOLDER);
    }
}
