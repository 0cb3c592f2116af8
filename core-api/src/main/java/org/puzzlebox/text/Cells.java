package org.puzzlebox.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.puzzlebox.BoardFormatException;

/** Reads the cells of a row as spreadsheets and programs write them. */
public final class Cells {
    /** With three decimals, the point may be a separator of thousands. */
    private static final Pattern DECIMAL =
            Pattern.compile("(?!\\d{1,3}\\.000$)\\d{1,10}(\\.\\d{0,30})?([eE][-+]?\\d{1,2})?");

    private static final CharMatcher SPACE = CharMatcher.whitespace();

    private Cells() {}

    /**
     * Splits a line at its tabs, or else its semicolons, or else its commas, as CSV. A line with none is one cell.
     *
     * @throws BoardFormatException if its quotes don't match
     */
    public static List<String> split(String line) {
        return split(line, line.indexOf('\t') >= 0 ? '\t' : line.indexOf(';') >= 0 ? ';' : ',');
    }

    static List<String> split(String line, char delimiter) {
        return splitWithSpaces(line, delimiter).stream().map(SPACE::trimFrom).toList();
    }

    /** Splits a line, and leaves the spaces at the ends of its cells. */
    static List<String> splitWithSpaces(String line, char delimiter) {
        if (line.indexOf('"') < 0) {
            // A parser for each line would take longer than solving it.
            return Splitter.on(delimiter).splitToList(line);
        }
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.iterator().next().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BoardFormatException("the quotes of this CSV row don't match");
        }
    }

    static String trim(String cell) {
        return SPACE.trimFrom(cell);
    }

    /** Returns whether a cell is empty, which R writes as {@code NA}. */
    public static boolean isEmpty(String cell) {
        return cell.isEmpty() || cell.equals("NA");
    }

    /** Returns a whole number from 0 up, which may be written {@code 7.0} or {@code 7.000e+00}, or else -1. */
    public static int wholeNumber(String text) {
        Integer plain = Ints.tryParse(text);
        if (plain != null) {
            return Math.max(-1, plain);
        }
        double value = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : -1;
        return value == (int) value ? (int) value : -1;
    }

    /** Returns whether cells are the letters that a spreadsheet puts above its columns. */
    public static boolean areColumnLetters(List<String> cells) {
        return cells.size() > 1
                && Ascii.toUpperCase(String.join(",", cells))
                        .equals(IntStream.range(0, cells.size())
                                .mapToObj(i -> Character.toString('A' + i))
                                .collect(joining(",")));
    }
}
