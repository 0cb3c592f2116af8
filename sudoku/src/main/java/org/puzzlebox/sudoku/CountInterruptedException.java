package org.puzzlebox.sudoku;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;

/** Ends an interrupted count, with how far it got. */
public final class CountInterruptedException extends SearchInterruptedException {
    private static final long serialVersionUID = 1;

    /** The solutions counted. */
    private final long atLeast;

    /** Makes the exception that a solver throws when it is interrupted after counting so many solutions. */
    public CountInterruptedException(long atLeast) {
        super("at least " + Plural.of(atLeast, "solution"));
        this.atLeast = atLeast;
    }

    /** Returns the number of solutions counted so far. */
    public long atLeast() {
        return atLeast;
    }

    /** Returns the field {@code atLeast}, for the JSON output of an interrupted count. */
    @Override
    public Map<String, @Nullable Object> json() {
        return new Fields().put("atLeast", atLeast).toMap();
    }
}
