package org.puzzlebox.internal.discovery;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;

/** Gives each board to the first of some solvers that accepts it. */
public final class DefaultSolver<B extends Board, A> implements Solver<B, A> {
    private final PuzzleId<B, A> id;
    private final List<Solver<B, A>> solvers;

    /** Takes the candidates, the most preferred first. */
    public DefaultSolver(PuzzleId<B, A> id, List<Solver<B, A>> solvers) {
        this.id = id;
        this.solvers = solvers;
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
        for (Solver<B, A> solver : solvers) {
            if (solver.accepts(board)) {
                return solver.solve(board);
            }
        }
        throw refusal();
    }

    @Override
    public List<A> solveAll(List<B> boards) {
        List<A> answers = Routing.inTurn(
                solvers,
                List.copyOf(boards),
                (solver, offered) -> Routing.offer(offered, solver::accepts, solver::solveAll));
        if (answers.contains(null)) {
            throw refusal();
        }
        return answers;
    }

    private IllegalArgumentException refusal() {
        return new IllegalArgumentException("No solver for " + id + " takes this board. Tried: "
                + solvers.stream().map(Solver::name).collect(joining(", ")));
    }
}
