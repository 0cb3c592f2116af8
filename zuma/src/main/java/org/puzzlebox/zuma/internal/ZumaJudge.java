package org.puzzlebox.zuma.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.puzzlebox.Judge;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.puzzlebox.zuma.internal.solve.MemoizedSolver;
import org.puzzlebox.zuma.internal.solve.PackedSearch;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Replays an answer's moves, and asks another solver whether fewer will do. */
final class ZumaJudge implements Judge<ZumaBoard, Outcome> {
    private final Solver<ZumaBoard, Outcome> authority;
    private final boolean judgesBounded;

    /** The tests hold {@code bounded} against the unpruned searches, which alone may judge {@code bounded} itself. */
    ZumaJudge(Solver<ZumaBoard, ?> judged) {
        judgesBounded = judged instanceof BoundedSolver;
        authority = judgesBounded ? new MemoizedSolver() : new BoundedSolver();
    }

    @Override
    public Verdict verdict(ZumaBoard board, Outcome answer) {
        Optional<String> fault = answer instanceof Outcome.Cleared ? replay(board, answer.moves()) : Optional.empty();
        // Finding the best answer may take long, and can't mend an illegal one.
        return fault.<Verdict>map(why -> new Verdict.Wrong("", why, false))
                .orElseGet(() -> verdict(board, answer.steps()));
    }

    /** Judges a number of moves. */
    Verdict verdict(ZumaBoard board, int steps) {
        if (judgesBounded && PackedSearch.fits(board)) {
            int fewest = PackedSearch.fewestMoves(board);
            return steps == fewest ? Verdict.RIGHT : wrong(steps, fewest, "Trying every ball at every place shows it.");
        }
        if (judgesBounded ? !MemoizedSolver.canJudge(board) : !authority.accepts(board)) {
            return new Verdict.Unchecked();
        }
        Outcome best = authority.solve(board);
        return steps == best.steps() ? Verdict.RIGHT : wrong(steps, best.steps(), explain(board, best, steps));
    }

    private static Verdict wrong(int steps, int fewest, String why) {
        return new Verdict.Wrong(Integer.toString(fewest), why, fewest >= 0 && (steps == -1 || steps > fewest));
    }

    private static Optional<String> replay(ZumaBoard board, List<Move> moves) {
        ZumaBoard now = new ZumaBoard(Rules.settle(board.row()), board.hand());
        for (int i = 0; i < moves.size(); i++) {
            try {
                now = Zuma.play(now, moves.get(i));
            } catch (IllegalArgumentException e) {
                return Optional.of("Its move " + (i + 1) + " is illegal: " + e.getMessage() + ".");
            }
        }
        return now.row().isEmpty() ? Optional.empty() : Optional.of("Its moves leave " + now.row() + ".");
    }

    private static String explain(ZumaBoard board, Outcome best, int claimed) {
        if (best instanceof Outcome.Impossible) {
            return "No order or placing of the hand's balls clears the row.";
        }
        String play = ZumaText.trace(board, best.moves(), Style.PLAIN)
                .map(step -> "\n" + step.text().get())
                .collect(joining());
        boolean tooFew = claimed != -1 && claimed < best.steps();
        return (tooFew ? "No shorter play than this clears the row:" : "These moves clear the row:") + play;
    }
}
