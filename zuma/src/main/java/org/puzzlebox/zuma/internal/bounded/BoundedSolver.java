package org.puzzlebox.zuma.internal.bounded;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.auto.service.AutoService;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;

/**
 * Iterative deepening under a proven lower bound, with the moves read off the bound's own grouping.
 *
 * <p>docs/zuma-proof.md shows that it is exact. Typical rows take O(n³); the worst are exponential.
 * The tables stop growing at about 70 MB, and a search that fills them goes on without their help.
 */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class BoundedSolver implements Solver<ZumaBoard, Outcome> {
    /** The longest row that this solver takes. */
    public static final int MAX_ROW = 255;

    private @Nullable Shortcut shortcut;
    private @Nullable Groupings groupings;

    @Override
    public PuzzleId<ZumaBoard, Outcome> puzzle() {
        return Zuma.ID;
    }

    @Override
    public String name() {
        return "bounded";
    }

    @Override
    public int priority() {
        return 90;
    }

    @Override
    public boolean accepts(ZumaBoard board) {
        return board.row().length() <= MAX_ROW;
    }

    @Override
    public Outcome solve(ZumaBoard board) {
        checkArgument(accepts(board), "bounded takes rows of up to %s balls", MAX_ROW);
        Position position = Position.of(board);
        if (position.row.length == 0) {
            return new Outcome.Cleared(List.of());
        }
        if (shortcut == null) {
            shortcut = new Shortcut();
        }
        Outcome quick = shortcut.solve(position);
        if (quick != null) {
            return quick;
        }
        if (groupings == null) {
            groupings = new Groupings(position, new Fronts(Fronts.CAPACITY));
        }
        return new Search(groupings, position).run();
    }
}
