package org.puzzlebox.zuma.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.puzzlebox.Judge;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.internal.SlowByDesign;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;

/** Replays an answer's moves, and asks another solver whether fewer will do. */
final class ZumaJudge implements Judge<ZumaBoard, Outcome> {
    private final Solver<ZumaBoard, Outcome> authority;

    /** The tests hold {@code bounded} against the unpruned search, which alone may judge {@code bounded} itself. */
    ZumaJudge(Solver<ZumaBoard, ?> judged) {
        authority = judged instanceof BoundedSolver ? new MemoizedSolver() : new BoundedSolver();
    }

    @Override
    public Verdict verdict(ZumaBoard board, Outcome answer) {
        Optional<String> fault = answer instanceof Outcome.Cleared ? replay(board, answer.moves()) : Optional.empty();
        return verdict(board, answer.steps(), fault);
    }

    /** Judges a number of moves, and with it any fault that their replay showed. */
    Verdict verdict(ZumaBoard board, int steps, Optional<String> fault) {
        if (!SlowByDesign.isFairTo(authority, board)) {
            return fault.<Verdict>map(why -> new Verdict.Wrong("", why, false)).orElseGet(Verdict.Unchecked::new);
        }
        Outcome best = authority.solve(board);
        if (fault.isEmpty() && steps == best.steps()) {
            return Verdict.RIGHT;
        }
        boolean legal = fault.isEmpty() && best.steps() >= 0 && (steps == -1 || steps > best.steps());
        String why = fault.map(text -> text + "\n").orElse("") + explain(board, best, steps);
        return new Verdict.Wrong(Integer.toString(best.steps()), why, legal);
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
