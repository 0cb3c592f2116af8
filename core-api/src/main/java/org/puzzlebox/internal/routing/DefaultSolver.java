package org.puzzlebox.internal.routing;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlebox.Board;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;

/** Gives each board to the first of some solvers that accepts it. */
public final class DefaultSolver<B extends Board, A> implements Solver<B, A> {
    private final PuzzleId<B, A> id;
    private final List<Solver<B, A>> solvers;
    private Solver<B, A> last;

    /** Takes the candidates, the most preferred first. */
    public DefaultSolver(PuzzleId<B, A> id, List<Solver<B, A>> solvers) {
        this.id = id;
        this.solvers = solvers;
        this.last = solvers.get(0);
    }

    @Override
    public PuzzleId<B, A> puzzle() {
        return id;
    }

    /** Returns the name of the solver that gave the last answer, and before any answer that of the first choice. */
    @Override
    public String name() {
        return last.name();
    }

    @Override
    public void configure(Map<String, String> settings) {
        for (Solver<B, A> solver : solvers) {
            solver.configure(settings);
        }
    }

    @Override
    public Map<String, Long> counts() {
        Map<String, Long> totals = new LinkedHashMap<>();
        solvers.forEach(solver -> solver.counts().forEach((name, count) -> totals.merge(name, count, Long::sum)));
        return totals;
    }

    @Override
    public int priority() {
        return solvers.get(0).priority();
    }

    @Override
    public boolean isQuickOn(B board) {
        return solvers.stream()
                .filter(solver -> solver.accepts(board))
                .limit(1)
                .allMatch(solver -> solver.isQuickOn(board));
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
        last = solverOf(board);
        return last.solve(board);
    }

    private Solver<B, A> solverOf(B board) {
        for (Solver<B, A> solver : solvers) {
            if (solver.accepts(board)) {
                return solver;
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
        if (!boards.isEmpty()) {
            last = solverOf(boards.get(boards.size() - 1));
        }
        return answers;
    }

    private IllegalArgumentException refusal() {
        return new IllegalArgumentException("No solver for " + id + " takes this board. Tried: "
                + solvers.stream().map(Solver::name).collect(joining(", ")));
    }
}
