package org.puzzlebox.checker.internal.console;

import com.google.common.base.Strings;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Printable;

/** Times as users type them. */
public final class Durations {
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,9})?)(ms|s|m|min|h)?");

    private Durations() {}

    /** Reads a time such as {@code 500ms}, or throws {@link UsageException}. A bare number is seconds. */
    public static Duration parse(String text) {
        Matcher parts = TIME.matcher(text);
        double millis = !parts.matches()
                ? 0
                : Double.parseDouble(parts.group(1))
                        * switch (Strings.nullToEmpty(parts.group(2))) {
                            case "ms" -> 1;
                            case "m", "min" -> 60_000;
                            case "h" -> 3_600_000;
                            default -> 1000;
                        };
        if (millis < 1) {
            throw new UsageException(Printable.quote(text) + " is not a time such as 500ms, 10s or 2m");
        }
        return Duration.ofMillis(
                Math.min(Math.round(millis), Duration.ofDays(365).toMillis()));
    }

    /** Writes a time so that {@link #parse} reads it back. */
    public static String text(Duration time) {
        return time.toMillis() % 1000 == 0 ? time.toSeconds() + "s" : time.toMillis() + "ms";
    }
}
