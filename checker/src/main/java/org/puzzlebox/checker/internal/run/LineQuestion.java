package org.puzzlebox.checker.internal.run;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Printable;

/** What is asked of a program that only writes lines: the answer's one-line form, within LeetCode's limits if it has any. */
public record LineQuestion<B extends Board, A>(Puzzle<B, A> puzzle) implements Question<B, String> {
    /** A solver of this question brings along what its lines are compared with. */
    public interface WithOracle<B extends Board, A> {
        /** Returns an answer that is known to be right, if one can be had. */
        Optional<A> rightAnswer(B board);
    }

    @Override
    public PuzzleId<B, String> id() {
        return new PuzzleId<>(puzzle.id().name(), puzzle.id().boardType(), String.class);
    }

    @Override
    public boolean withinLimits(B board) {
        return puzzle.leetCode()
                .map(problem -> problem.withinLimits(board))
                .orElseGet(() -> puzzle.withinLimits(board));
    }

    @Override
    public String line(String answer) {
        return Printable.of(answer);
    }

    @Override
    public Map<String, @Nullable Object> json(B board, String answer) {
        return new Fields().put("answer", answer).toMap();
    }

    @Override
    @SuppressWarnings("unchecked") // The solver was made for this puzzle.
    public Judge<B, String> judge(Solver<B, String> solver) {
        return (board, line) -> ((WithOracle<B, A>) solver)
                .rightAnswer(board)
                .<Verdict>map(right -> puzzle.isAsGood(board, right, line)
                        ? Verdict.RIGHT
                        : new Verdict.Wrong(puzzle.line(board, right), puzzle.text(board, right, Style.PLAIN), false))
                .orElseGet(Verdict.Unchecked::new);
    }
}
