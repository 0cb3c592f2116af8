package org.puzzlebox.internal.discovery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;

/**
 * What a solver says of itself, as plain data: it can be known in a JVM in which the solver never runs.
 *
 * @param language with its version or flags; empty on the JVM
 * @param batches whether it has a {@code solveAll} of its own
 * @param unavailable why it can't run, if it can't
 */
public record Traits(
        String puzzle,
        String name,
        boolean exact,
        int priority,
        Form form,
        String language,
        boolean batches,
        @Nullable String unavailable) {
    /** The question that a solver answers. */
    public enum Form {
        /** The puzzle's own. */
        WHOLE,
        /** The lesser one that LeetCode asks. */
        LEETCODE,
        /** Only the answer's line. */
        LINE
    }

    /** Asks a solver, which may throw anything. Throws {@link ChoiceException} if its puzzle is not there. */
    public static Traits of(Solver<?, ?> solver, Form form, String language, Puzzles puzzles) {
        PuzzleId<?, ?> id = solver.puzzle();
        Traits traits = new Traits(
                id.name(),
                requireNonNull(solver.name(), "name() returned null"),
                solver.isExact(),
                solver.priority(),
                form,
                language,
                form == Form.WHOLE && hasOwnSolveAll(solver),
                unavailable(solver));
        Optional<Puzzle<?, ?>> puzzle = puzzles.find(id.name());
        if (puzzle.isEmpty() || !traits.question(puzzle.get()).id().equals(id)) {
            throw new ChoiceException("its puzzle \"" + id + "\" is not on the classpath, or has other types");
        }
        return traits;
    }

    private static @Nullable String unavailable(Solver<?, ?> solver) {
        try {
            return solver.unavailableReason().orElse(null);
        } catch (RuntimeException | LinkageError e) {
            return e.toString();
        }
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
        if (whole()) {
            return of;
        }
        return form == Form.LINE ? new LineQuestion<>(of) : of.leetCode().orElseThrow();
    }

    /** Returns whether the solver answers the puzzle's own question. */
    public boolean whole() {
        return form == Form.WHOLE;
    }

    /** Returns the language's bare name. */
    public String languageName() {
        return form == Form.LINE ? "program" : language.isEmpty() ? "Java" : language.replaceFirst("[ ,].*", "");
    }

    /** Returns whether the solver may be the default without being chosen. */
    public boolean mayBeDefault() {
        return exact && whole();
    }

    /** Says what keeps the solver from being the default, if anything. */
    public String kind() {
        return switch (form) {
            case WHOLE -> exact ? "" : "inexact";
            case LEETCODE -> "LeetCode solution" + (language.isEmpty() ? "" : " in " + language);
            case LINE -> "program";
        };
    }
}
