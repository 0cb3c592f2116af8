package org.puzzlebox.benchmarks.internal.plan;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Printable;

/** What {@code --sweep} says: a parameter, and its values in rising order. */
record SweepValues(String key, List<Integer> values) {
    private static final int MOST_VALUES = 64;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9}))?");

    /** Reads a text such as {@code hand=1..5} or {@code rows=10,20,50}, or throws {@link UsageException}. */
    static SweepValues parse(String text) {
        List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(text);
        if (sides.size() < 2 || sides.get(0).isEmpty()) {
            throw invalid(text, "give a parameter and its values, such as hand=1..5 or rows=10,20,50");
        }
        Set<Integer> values = new TreeSet<>();
        for (String item : Splitter.on(',').trimResults().split(sides.get(1))) {
            Matcher range = RANGE.matcher(item);
            if (!range.matches()) {
                throw invalid(text, Printable.quote(item) + " is neither a whole number nor a range such as 1..5");
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (last < first) {
                throw invalid(text, "a range goes from its lowest value to its highest");
            }
            IntStream.rangeClosed(first, last).limit(MOST_VALUES + 1).forEach(values::add);
        }
        if (values.size() > MOST_VALUES) {
            throw invalid(text, "a sweep takes at most " + MOST_VALUES + " values");
        }
        return new SweepValues(sides.get(0), List.copyOf(values));
    }

    private static UsageException invalid(String text, String cause) {
        return new UsageException("--sweep " + Printable.of(text) + ": " + cause + ".");
    }
}
