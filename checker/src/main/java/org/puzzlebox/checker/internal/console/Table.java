package org.puzzlebox.checker.internal.console;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.puzzlebox.internal.text.Printable;

/** Lines up rows of text in columns. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();
    private final Set<Integer> rightAligned;

    /** Takes the columns, counted from 0, that hold numbers. */
    public Table(Integer... rightAligned) {
        this.rightAligned = Set.of(rightAligned);
    }

    /** Adds a row. Its last cell is free to run on, unless it holds a number. */
    public void add(String... cells) {
        rows.add(Arrays.stream(cells).map(Printable::of).toList());
    }

    /** Returns the rows, each indented and with a line end. */
    public String format(int indent) {
        Map<Integer, Integer> widths = new HashMap<>();
        for (List<String> row : rows) {
            for (int i = 0; i < row.size() - 1; i++) {
                widths.merge(i, row.get(i).length(), Math::max);
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ", " ".repeat(indent), "");
            for (int i = 0; i < row.size(); i++) {
                int width = widths.getOrDefault(i, 0);
                boolean right = rightAligned.contains(i);
                line.add(right ? Strings.padStart(row.get(i), width, ' ') : Strings.padEnd(row.get(i), width, ' '));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
