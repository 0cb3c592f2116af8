package org.puzzlebox.checker.internal.load;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.foreign.Program;
import org.puzzlebox.checker.internal.foreign.Tools;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Printable;

/** Makes solvers of programs. */
final class Outsiders {
    private Outsiders() {}

    /** Returns a command as a solver of each of some puzzles, or throws {@link ChoiceException}. */
    static List<Plugin> of(PluginOptions.Command command, List<Puzzle<?, ?>> puzzles) {
        List<String> words = new ArrayList<>(Shell.words(command.line()));
        String first = words.isEmpty() ? command.line() : words.remove(0);
        words.add(
                0,
                Tools.find(first, command.folder())
                        .orElseThrow(() -> new ChoiceException("found no program " + Printable.quote(first)
                                + (first.contains("/") ? " that can be run" : " on the PATH")))
                        .toString());
        Program program = new Program("", words, Map.of(), command.folder().toString(), "");
        return puzzles.stream()
                .map(puzzle -> new Plugin(
                        command.line(),
                        List.of(),
                        true,
                        Plugin.Role.NAMED,
                        new Plugin.Outsider(puzzle.id().name(), command.name(), program)))
                .toList();
    }

    /**
     * Returns the provider of an outsider.
     *
     * @param others the solvers on the JVM, and for each whether it is built in
     */
    static <B extends Board, A> Provider<Object> provider(
            Plugin plugin, Plugin.Outsider outsider, Puzzle<B, A> puzzle, Supplier<Map<Provider<?>, Boolean>> others) {
        Program program = outsider.program();
        if (program.file().isEmpty()) {
            return new Provider<>(
                    LineSolver.class,
                    () -> new LineSolver<>(puzzle, outsider.name(), program, referee(puzzle, others)),
                    plugin.source());
        }
        return new Provider<>(
                ProgramSolver.class,
                () -> new ProgramSolver<>(puzzle.leetCode().orElseThrow(), outsider.name(), program),
                plugin.source());
    }

    /** A built-in solver's answer is right. That of a plug-in is, if the puzzle's judge says so. */
    private static <B extends Board, A> BiFunction<Map<String, String>, B, Optional<A>> referee(
            Puzzle<B, A> puzzle, Supplier<Map<Provider<?>, Boolean>> others) {
        record Referee<B extends Board, A>(Solver<B, A> solver, boolean builtIn) {}
        Supplier<List<Referee<B, A>>> referees = Suppliers.memoize(() -> others.get().entrySet().stream()
                .flatMap(each ->
                        exact(puzzle, each.getKey()).map(solver -> new Referee<>(solver, each.getValue())).stream())
                .sorted(Comparator.comparing((Referee<B, A> each) -> !each.builtIn)
                        .thenComparing(each -> -each.solver.priority()))
                .toList());
        return (settings, board) -> referees.get().stream()
                .filter(each -> each.solver.accepts(board))
                .flatMap(each -> {
                    each.solver.configure(settings);
                    A answer = each.solver.solve(board);
                    boolean right = each.builtIn
                            || Puzzles.configured(puzzle, settings)
                                            .judge(each.solver)
                                            .verdict(board, answer)
                                    instanceof Verdict.Right;
                    return right ? Stream.of(answer) : Stream.<A>empty();
                })
                .findFirst();
    }

    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    private static <B extends Board, A> Optional<Solver<B, A>> exact(Puzzle<B, A> puzzle, Provider<?> provider) {
        return Optional.of((Solver<B, A>) provider.factory().get())
                .filter(solver -> solver.puzzle().equals(puzzle.id())
                        && solver.isExact()
                        && solver.unavailableReason().isEmpty());
    }
}
