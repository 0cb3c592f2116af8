package org.puzzlebox.checker.internal.load;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.foreign.Program;
import org.puzzlebox.checker.internal.foreign.Tools;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Provider;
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
    private static <B extends Board, A> Function<B, Optional<A>> referee(
            Puzzle<B, A> puzzle, Supplier<Map<Provider<?>, Boolean>> others) {
        Supplier<List<Function<B, Optional<A>>>> sources = Suppliers.memoize(() -> {
            List<Map.Entry<Solver<B, A>, Boolean>> solvers = new ArrayList<>();
            others.get()
                    .forEach((provider, builtIn) ->
                            exact(puzzle, provider).ifPresent(solver -> solvers.add(Map.entry(solver, builtIn))));
            solvers.sort(Comparator.comparing((Map.Entry<Solver<B, A>, Boolean> each) -> !each.getValue())
                    .thenComparing(each -> -each.getKey().priority()));
            return solvers.stream()
                    .map(each -> source(puzzle, each.getKey(), each.getValue()))
                    .toList();
        });
        return board -> sources.get().stream()
                .flatMap(source -> source.apply(board).stream())
                .findFirst();
    }

    private static <B extends Board, A> Function<B, Optional<A>> source(
            Puzzle<B, A> puzzle, Solver<B, A> solver, boolean builtIn) {
        return board -> Optional.of(board)
                .filter(solver::accepts)
                .map(solver::solve)
                .filter(answer -> builtIn || puzzle.judge(solver).verdict(board, answer) instanceof Verdict.Right);
    }

    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    private static <B extends Board, A> Optional<Solver<B, A>> exact(Puzzle<B, A> puzzle, Provider<?> provider) {
        return Optional.of((Solver<B, A>) provider.factory().get())
                .filter(solver -> solver.puzzle().equals(puzzle.id())
                        && solver.isExact()
                        && solver.unavailableReason().isEmpty());
    }
}
