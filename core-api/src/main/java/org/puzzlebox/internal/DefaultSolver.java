package org.puzzlebox.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;

/** Gives each board to the first of some solvers that accepts it. */
public final class DefaultSolver<B extends Board, A> implements Solver<B, A> {
    private final PuzzleId<B, A> id;
    private final List<Solver<B, A>> solvers;

    /** Takes the candidates, the most preferred first. */
    public DefaultSolver(PuzzleId<B, A> id, List<Contestant<B, A>> candidates) {
        this.id = id;
        this.solvers = candidates.stream().map(Contestant::newSolver).toList();
    }

    /** Returns a source of each thread's own default solver, for the one-liners. Discovery runs on first use. */
    public static <B extends Board, A> Supplier<Solver<B, A>> perThread(PuzzleId<B, A> id) {
        // The context class loader differs from thread to thread; the puzzle's own does not.
        Supplier<Catalog> catalog =
                Suppliers.memoize(() -> Catalog.load(id.boardType().getClassLoader()));
        return ThreadLocal.withInitial(() -> catalog.get().defaultSolver(id))::get;
    }

    @Override
    public PuzzleId<B, A> puzzle() {
        return id;
    }

    @Override
    public String name() {
        return solvers.get(0).name();
    }

    @Override
    public boolean isExact() {
        return solvers.get(0).isExact();
    }

    @Override
    public boolean accepts(B board) {
        return solvers.stream().anyMatch(solver -> solver.accepts(board));
    }

    @Override
    public A solve(B board) {
        return solverFor(board).solve(board);
    }

    @Override
    public List<A> solveAll(List<B> boards) {
        List<B> all = List.copyOf(boards);
        List<A> answers = new ArrayList<>(all.size());
        for (int from = 0, to; from < all.size(); from = to) {
            Solver<B, A> solver = solverFor(all.get(from));
            to = from + 1;
            while (to < all.size() && solverFor(all.get(to)) == solver) {
                to++;
            }
            answers.addAll(solver.solveAll(all.subList(from, to)));
        }
        return answers;
    }

    private Solver<B, A> solverFor(B board) {
        for (Solver<B, A> solver : solvers) {
            if (solver.accepts(board)) {
                return solver;
            }
        }
        throw new IllegalArgumentException("No solver for " + id + " takes this board. Tried: "
                + solvers.stream().map(Solver::name).collect(joining(", ")));
    }
}
