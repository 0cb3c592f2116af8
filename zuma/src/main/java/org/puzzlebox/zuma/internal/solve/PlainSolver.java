package org.puzzlebox.zuma.internal.solve;

import com.google.auto.service.AutoService;
import java.util.Map;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;

/** The reference: backtracking over every ball and place, with no memory. Costs about (row × colours) ^ hand. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class PlainSolver implements Solver<ZumaBoard, Outcome> {
    private long positions;

    @Override
    public PuzzleId<ZumaBoard, Outcome> puzzle() {
        return Zuma.ID;
    }

    @Override
    public String name() {
        return "plain";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public boolean isQuickOn(ZumaBoard board) {
        return ExhaustiveSearch.size(board) < 3e5;
    }

    @Override
    public Outcome solve(ZumaBoard board) {
        return ExhaustiveSearch.solve(board, () -> (row, hand) -> {
            positions++;
            return true;
        });
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("positions", positions);
    }
}
