package org.puzzlebox.internal.text;

import java.util.Locale;

/** Counts things in words. */
public final class Plural {
    private Plural() {}

    /** Returns {@code 1 row} or {@code 1,024 rows}, in any locale. */
    public static String of(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
