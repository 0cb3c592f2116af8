package org.puzzlebox.checker.internal.console;

import java.math.BigDecimal;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;
import org.puzzlebox.internal.text.Printable;

/** A table for a spreadsheet, in which text stays text. */
public final class Csv {
    private final StringBuilder text = new StringBuilder();

    /** Takes the columns' names. */
    public Csv(String... header) {
        add((Object[]) header);
    }

    /** Adds a line of numbers and texts. */
    public void add(Object... cells) {
        text.append(line(cells));
    }

    /** Returns one line with its end, for a table that is printed as it grows. */
    public static String line(Object... cells) {
        return CSVFormat.DEFAULT.format(Arrays.stream(cells).map(Csv::cell).toArray()) + "\n";
    }

    /** A spreadsheet would run what starts like a formula. An apostrophe before it says that it is text. */
    private static Object cell(Object value) {
        if (value instanceof Number number) {
            return number instanceof BigDecimal decimal ? decimal.toPlainString() : number;
        }
        String shown = Printable.of(value.toString());
        return shown.matches("\\h*[=+@-].*") ? "'" + shown : shown;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
