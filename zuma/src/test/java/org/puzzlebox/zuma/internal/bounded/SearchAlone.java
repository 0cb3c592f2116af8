package org.puzzlebox.zuma.internal.bounded;

import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.ZumaBoard;

/** Lets tests of other packages reach {@link Search} with the small boards that {@link Shortcut} keeps from it. */
public final class SearchAlone {
    private final Fronts fronts = new Fronts(Fronts.CAPACITY);

    /** Takes a board whose row does not vanish by itself. */
    public Outcome solve(ZumaBoard board) {
        Position position = Position.of(board);
        return new Search(new Groupings(position, fronts), position).run();
    }
}
