package org.puzzlebox.internal.text;

import java.util.Locale;

/** Keeps users' text text, when it is shown. */
public final class Printable {
    private static final int QUOTED_LENGTH = 40;

    private Printable() {}

    /** Spells out the characters that a terminal would obey or hide. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                shown.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }

    /** Quotes the start of a text. */
    public static String quote(String text) {
        String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return '"' + of(start) + '"';
    }
}
