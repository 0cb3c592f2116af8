package org.puzzlebox.zuma;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.zuma.internal.ZumaText;

/** Ends an interrupted Zuma search, with what it knew by then. */
public final class ZumaInterruptedException extends SearchInterruptedException {
    private static final long serialVersionUID = 1;

    /** The proven lower bound. */
    private final int atLeast;

    /** The best clearing, or none. */
    private final ImmutableList<Move> best;

    /**
     * Makes the exception that a solver throws when its thread is interrupted.
     *
     * @param atLeast a number of moves that no clearing goes below
     * @param best the shortest clearing that was found, or no moves if there is none
     */
    public ZumaInterruptedException(int atLeast, List<Move> best) {
        super(
                best.isEmpty()
                        ? "no clearing found; any would take at least " + Plural.of(atLeast, "move")
                        : "clears in " + Plural.of(best.size(), "move") + "; the fewest is at least " + atLeast);
        this.atLeast = atLeast;
        this.best = ImmutableList.copyOf(best);
    }

    /** Returns a number of moves that no clearing goes below. */
    public int atLeast() {
        return atLeast;
    }

    /** Returns the shortest clearing that was found. */
    public Optional<List<Move>> best() {
        return best.isEmpty() ? Optional.empty() : Optional.of(best);
    }

    /** Returns the fields {@code moves} and {@code atLeast}, for the JSON output of an interrupted search. */
    @Override
    public Map<String, @Nullable Object> json() {
        return new Fields()
                .put("moves", best().map(ZumaText::json).orElse(null))
                .put("atLeast", atLeast)
                .toMap();
    }
}
