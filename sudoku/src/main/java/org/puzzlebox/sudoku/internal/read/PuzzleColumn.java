package org.puzzlebox.sudoku.internal.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.puzzlebox.BoardFormatException;

/** Where the puzzles are in a table that also has their solutions, so that a solution is never taken for one. */
record PuzzleColumn(char delimiter, int index) {
    private static final Pattern PUZZLES =
            Pattern.compile("(?i)puzzles?|quiz(zes)?|boards?|grids?|sudokus?|questions?|problems?");
    private static final Pattern SOLUTIONS = Pattern.compile("(?i)solutions?|answers?");

    /** Returns the column that a header names, if the line is one. */
    static Optional<PuzzleColumn> ofHeader(String line) {
        for (char delimiter : new char[] {',', ';', '\t', '|'}) {
            List<String> names =
                    Splitter.on(delimiter).trimResults(CharMatcher.anyOf("\" ")).splitToList(line);
            int index = Iterables.indexOf(names, name -> PUZZLES.matcher(name).matches());
            if (index >= 0 && names.stream().anyMatch(SOLUTIONS.asMatchPredicate())) {
                return Optional.of(new PuzzleColumn(delimiter, index));
            }
        }
        return Optional.empty();
    }

    /** Returns this column of a line. */
    String of(String line) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            CSVRecord record = parser.iterator().next();
            if (index >= record.size() || record.get(index).isBlank()) {
                throw new BoardFormatException(
                        "column " + (index + 1) + ", which the header gives to the puzzle, is empty");
            }
            return record.get(index);
        } catch (IOException | UncheckedIOException e) {
            throw new BoardFormatException("the quotes of this CSV row don't match");
        }
    }
}
