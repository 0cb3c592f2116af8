package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.SolverProvider;

/**
 * What a solver says of itself, as plain data: it can be known in a JVM in which the solver never runs. Once a solver
 * is loaded, this is all that the engine asks about it.
 *
 * @param batches whether it has a {@code solveAll} of its own
 * @param unavailable why it can't run, if it can't
 */
public record Traits(
        String puzzle,
        String name,
        boolean exact,
        int priority,
        AnswerForm form,
        Toolchain toolchain,
        boolean batches,
        @Nullable String unavailable)
        implements Serializable {

    /** Asks a solver, which may throw anything. Throws {@link UsageException} if its puzzle is not there. */
    public static Traits of(Solver<?, ?> solver, Puzzles puzzles) {
        Traits traits = solver instanceof Adapter<?, ?> adapter
                ? of(solver, adapter.form(), adapter.toolchain(), false)
                : of(solver, AnswerForm.WHOLE, Toolchain.JAVA, hasOwnSolveAll(solver));
        puzzles.requireAsked(solver.puzzle(), traits::question);
        return traits;
    }

    /** Returns the traits of a solver that is to get its boards one at a time. */
    public static Traits withoutBatches(Solver<?, ?> solver) {
        return of(solver, AnswerForm.WHOLE, Toolchain.JAVA, false);
    }

    private static Traits of(Solver<?, ?> solver, AnswerForm form, Toolchain toolchain, boolean batches) {
        return new Traits(
                solver.puzzle().name(),
                requireNonNull(solver.name(), "name() returned null"),
                solver.isExact(),
                solver.priority(),
                form,
                toolchain,
                batches,
                SolverProvider.unavailableReason(solver).orElse(null));
    }

    private static boolean hasOwnSolveAll(Solver<?, ?> solver) {
        try {
            return solver.getClass().getMethod("solveAll", List.class).getDeclaringClass() != Solver.class;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Solver has no solveAll", e);
        }
    }

    /** Returns what the solver's answers mean, and which boards it may expect. */
    public <B extends Board> Question<B, ?> question(Puzzle<B, ?> of) {
        return form.question(of);
    }

    /** Returns whether the solver answers the puzzle's own question, and not a lesser one. */
    public boolean givesWholeAnswers() {
        return form == AnswerForm.WHOLE;
    }

    /** Returns whether the solver may be the default without being chosen. */
    public boolean mayBeDefault() {
        return exact && givesWholeAnswers();
    }

    /** Returns whether the JVM that calls the solver sees its allocations and its hot code. */
    public boolean runsInJvm() {
        return toolchain.inJvm();
    }

    /** Returns the cheapest call that has several boards answered as if each came alone. */
    public Runner.Call callForGroups() {
        return form.callForGroups();
    }

    /** Says what keeps the solver from being the default, if anything. */
    public String kind() {
        return form.describe(this);
    }
}
