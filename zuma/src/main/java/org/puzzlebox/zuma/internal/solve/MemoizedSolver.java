package org.puzzlebox.zuma.internal.solve;

import com.google.auto.service.AutoService;
import com.google.common.collect.ImmutableMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;

/**
 * The plain search, but it tries each row and hand once. The hand tells how many moves are left, so a position that
 * failed once would fail again. That saves the orders in which the same moves can be made.
 */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class MemoizedSolver implements Solver<ZumaBoard, Outcome> {
    private static final int MEMORY_BYTES = 48 << 20;
    private static final int ENTRY_BYTES = 96;

    private long positions;
    private long memoHits;

    @Override
    public PuzzleId<ZumaBoard, Outcome> puzzle() {
        return Zuma.ID;
    }

    @Override
    public String name() {
        return "memoized";
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public boolean isQuickOn(ZumaBoard board) {
        return ExhaustiveSearch.size(board) < 1e7;
    }

    /** Returns whether a board takes no more than seconds, which a judge can afford. */
    public static boolean canJudge(ZumaBoard board) {
        return ExhaustiveSearch.size(board) < 2e8;
    }

    @Override
    public Outcome solve(ZumaBoard board) {
        int capacity = MEMORY_BYTES
                / (ENTRY_BYTES + board.row().length() + board.hand().length());
        return ExhaustiveSearch.solve(board, () -> {
            Set<String> seen = new HashSet<>();
            return (row, hand) -> {
                String position = row + ' ' + hand;
                boolean isNew = seen.size() < capacity ? seen.add(position) : !seen.contains(position);
                if (isNew) {
                    positions++;
                } else {
                    memoHits++;
                }
                return isNew;
            };
        });
    }

    @Override
    public Map<String, Long> counts() {
        return ImmutableMap.of("positions", positions, "memo hits", memoHits);
    }
}
