package org.puzzlebox.checker.internal.plugin;

import com.google.common.base.Suppliers;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.internal.run.Oracle;
import org.puzzlebox.internal.discovery.Provider;

/** Gets right answers from the exact solvers of a puzzle: a built-in one's are right, and a plug-in's if the judge says so. */
final class SolverOracle<B extends Board, A> implements Oracle<B, A> {
    private final Puzzle<B, A> puzzle;
    private final Supplier<List<Solver<B, A>>> builtIn;
    private final Supplier<List<Solver<B, A>>> others;

    /** Takes the providers of all puzzles' solvers, which are not asked for before the first board. */
    SolverOracle(Puzzle<B, A> puzzle, Supplier<List<Provider<?>>> builtIn, Supplier<List<Provider<?>>> others) {
        this.puzzle = puzzle;
        this.builtIn = Suppliers.memoize(() -> exact(builtIn.get()));
        this.others = Suppliers.memoize(() -> exact(others.get()));
    }

    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    private List<Solver<B, A>> exact(List<Provider<?>> providers) {
        return providers.stream()
                .map(provider -> (Solver<B, A>) provider.factory().get())
                .filter(solver -> solver.puzzle().equals(puzzle.id())
                        && solver.isExact()
                        && solver.unavailableReason().isEmpty())
                .sorted(Comparator.comparing(solver -> -solver.priority()))
                .toList();
    }

    @Override
    public Optional<A> rightAnswer(B board, Map<String, String> settings) {
        for (Solver<B, A> solver : builtIn.get()) {
            if (solver.accepts(board)) {
                solver.configure(settings);
                return Optional.of(solver.solve(board));
            }
        }
        for (Solver<B, A> solver : others.get()) {
            if (solver.accepts(board)) {
                solver.configure(settings);
                A answer = solver.solve(board);
                if (new Settings(settings).applyTo(puzzle).judge(solver).verdict(board, answer)
                        instanceof Verdict.Right) {
                    return Optional.of(answer);
                }
            }
        }
        return Optional.empty();
    }
}
