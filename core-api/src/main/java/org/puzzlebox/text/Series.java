package org.puzzlebox.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The labels of a grid's rows or columns, such as {@code 0 1 2}, {@code A B C} or {@code V1 V2 V3}.
 *
 * @param prefix what stands before each label's number or letter
 * @param first 0 or 1, or the letter that the labels start from
 */
record Series(String prefix, int first) {
    private static final Pattern FIRST = Pattern.compile("(\\p{L}[\\p{L}_ .]{0,15})([01])|([Aa])");

    /** Returns the series that a label starts, or null. */
    static @Nullable Series startedBy(String label) {
        int number = Cells.wholeNumber(label);
        if (number >= 0) {
            return number <= 1 ? new Series("", number) : null;
        }
        Matcher start = FIRST.matcher(label);
        if (!start.matches()) {
            return null;
        }
        return start.group(3) != null
                ? new Series("", label.charAt(0))
                : new Series(start.group(1), Integer.parseInt(start.group(2)));
    }

    /** Returns the series that all these labels, of which there are at least two, belong to; or null. */
    static @Nullable Series of(List<String> labels) {
        Series series = labels.size() < 2 ? null : startedBy(labels.get(0));
        return series != null && series.countIn(labels) == labels.size() ? series : null;
    }

    String label(int index) {
        return first > 1 ? Character.toString(first + index) : prefix + (first + index);
    }

    boolean isLabel(String cell, int index) {
        return isNumbers() ? Cells.wholeNumber(cell) == first + index : cell.equals(label(index));
    }

    /** Returns how many of the cells, from the first on, are this series. */
    int countIn(List<String> cells) {
        int count = 0;
        while (count < cells.size() && isLabel(cells.get(count), count)) {
            count++;
        }
        return count;
    }

    boolean isNumbers() {
        return prefix.isEmpty() && first <= 1;
    }

    /** Returns whether so many cells of a board would seldom count up like this. {@code 1 2 3} is an ordinary row. */
    boolean isStriking(int length) {
        return length >= (first == 1 && prefix.isEmpty() ? 7 : 3);
    }
}
