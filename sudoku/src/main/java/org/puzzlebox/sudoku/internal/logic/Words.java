package org.puzzlebox.sudoku.internal.logic;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the parts of a grid for players, who count from 1. */
final class Words {
    private Words() {}

    static String cell(int cell) {
        return "r" + (cell / 9 + 1) + "c" + (cell % 9 + 1);
    }

    static String unit(int unit) {
        return List.of("row ", "column ", "box ").get(unit / 9) + (unit % 9 + 1);
    }

    static String cells(IntStream cells) {
        return list(cells.mapToObj(Words::cell));
    }

    static String digits(int digits) {
        return list(Geometry.members(digits).mapToObj(digit -> Integer.toString(digit + 1)));
    }

    static String list(Stream<String> items) {
        return items.collect(joining(", ")).replaceFirst(", (?=[^,]*$)", " and ");
    }
}
