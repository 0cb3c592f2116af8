package org.puzzlebox.zuma.internal.solve;

import com.google.auto.service.AutoService;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.ZumaInterruptedException;

/**
 * The well-known backtracking that only ever completes a whole run.
 *
 * <p>It is not exact: {@code RRWWRRBBRR} with {@code WB} clears only if the first pair is split. Costs up to the
 * factorial of the number of runs.
 */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class WholeRunsSolver implements Solver<ZumaBoard, Outcome> {
    private final Deque<Move> moves = new ArrayDeque<>();
    private Outcome best = new Outcome.Impossible();
    private long positions;

    @Override
    public PuzzleId<ZumaBoard, Outcome> puzzle() {
        return Zuma.ID;
    }

    @Override
    public String name() {
        return "whole-runs";
    }

    @Override
    public int priority() {
        return 5;
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public boolean isQuickOn(ZumaBoard board) {
        return Math.pow(
                        board.row().length(),
                        Math.min(board.hand().length(), board.row().length()))
                < 1e8;
    }

    @Override
    public Outcome solve(ZumaBoard board) {
        moves.clear();
        best = new Outcome.Impossible();
        search(Rules.settle(board.row()), HashMultiset.create(Lists.charactersOf(board.hand())));
        return best;
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("positions", positions);
    }

    private void search(String row, Multiset<Character> hand) {
        if (best instanceof Outcome.Cleared && moves.size() >= best.steps()) {
            return;
        }
        if (row.isEmpty()) {
            best = new Outcome.Cleared(List.copyOf(moves));
            return;
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new ZumaInterruptedException(1, best.moves());
        }
        positions++;
        for (int start = 0, end; start < row.length(); start = end) {
            end = Rules.endOfRun(row, start);
            char colour = row.charAt(start);
            int needed = Rules.RUN - (end - start);
            if (hand.count(colour) >= needed) {
                hand.remove(colour, needed);
                moves.addAll(Collections.nCopies(needed, new Move(colour, start)));
                search(Rules.settle(Rules.cut(row, start, end)), hand);
                for (int i = 0; i < needed; i++) {
                    moves.removeLast();
                }
                hand.add(colour, needed);
            }
        }
    }
}
